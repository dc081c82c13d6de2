version: 1
module:
  id: knob
  name: Knob
  code: 15
  game_id: NeedyKnob
  role: needy
  seconds: 15
  handling: Each click turns the knob a quarter turn. Its position counts when the countdown ends.
  commands: [rotate 3, point left]
rules:
  patterns:
    - {leds: ["001011", "111101"], position: up}
    - {leds: ["101010", "011011"], position: up}
    - {leds: ["011001", "111101"], position: down}
    - {leds: ["101010", "010001"], position: down}
    - {leds: ["000010", "100111"], position: left}
    - {leds: ["000010", "000110"], position: left}
    - {leds: ["101111", "111010"], position: right}
    - {leds: ["101100", "111010"], position: right}
vocabulary:
  example: top 101010, bottom 011011
  names: ["knobs", "needy knob|knobs"]
  parts: ["row|line"]
  words:
    first: ["top|upper", "on top"]
    second: ["bottom|lower", "on bottom", "underneath|below"]
    then: [over]
    "0": ["off|unlit|dark|o|○", "no"]
    "1": ["on|lit|●", "yes|light"]
  ignore: ["lamps|lights|leds|pattern|needy", "with 1 for lit", "from left", "left to right", "going off", dial]
