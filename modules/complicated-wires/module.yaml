version: 1
module:
  id: complicated-wires
  name: Complicated Wires
  code: 9
  game_id: Venn
  role: regular
  seconds: 60
  points: 3
  handling: Click each wire that must be cut.
  commands: [cut 2 3 6]
rules:
  # For a wire with nothing, with a star, with a lit lamp, and with both.
  neither: [always, always, never, batteries]
  red: [even, always, batteries, batteries]
  blue: [even, never, parallel, parallel]
  both: [even, parallel, even, never]
vocabulary:
  example_order: cut 1 and 3
  example: red and white lit, blue star, white
  names: [
    "complicated|venn", "complicated|complex|comp|vertical|venn wires|wire", "complicateds",
    "wires with stars|lights|leds", "complicated|vertical wires with stars|lights|leds"]
  parts: ["wire|cable"]
  words:
    first: [leftmost]
    last: [rightmost]
    red: [r]
    blue: [b]
    white: [w]
    lamp: [
      "light|led|lit|on|bulb", "light|lamp|led on|lit|yes", "lit up", "lit light|lamp|led", "l e d",
      "lights|lamps|leds on|lit"]
    no lamp: [
      "unlit|off|dark", "light|lamp|led off|out|unlit|dark", "unlit|dark|off light|lamp|led",
      "light|lamp|led not|isn't on|lit", "lights|lamps|leds off|out|unlit|dark", "none of them lit", "none lit"]
    star: ["starred|asterisk|★|☆|*", "star yes"]
    no star: [unstarred]
  ignore: [
    "from left", "left to right", "on left|right",
    "striped|stripes|stripe|stripy|solid|plain|only|but|above|below|under|underneath|beneath", "nothing|bare",
    "nothing else", "neither light|lamp|led nor star", "above|below|under it",
    "with stars|lights|leds and stars|lights|leds", "any of them", "alone"]
