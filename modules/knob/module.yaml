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
