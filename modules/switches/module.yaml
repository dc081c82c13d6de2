version: 1
module:
  id: switches
  name: Switches
  code: 20
  game_id: switchModule
  modded: true
  shortcuts: 1 to 5 flips a switch. Each must end on the side of its green lamp.
  seconds: 60
  points: 4
  handling: Click a switch to flip it. Each must end on the side of its green lamp.
  commands: [flip 1 5 3 2]
rules:
  # From the left, with u for up and d for down.
  forbidden: [ddudd, duduu, duuuu, uddud, udduu, uduuu, uuddd, uudud, uuudd, uuuud]
vocabulary:
  example_order: flip 2, 3
  example: down up down down up, lamps up down up down up
  names: [toggles, toggle switches]
  parts: [switch]
  words:
    up: [u, top, high]
    down: [d, bottom, low]
    positions: ["position|current|currently"]
    lamps: ["lamp|lights|light|leds|led|goal|target|green", "green lamps|lights|leds"]
    flip: ["toggle|flick|switch|flipping"]
  ignore: ["from left", "left to right"]
