version: 1
module:
  id: simon-states
  name: Simon States
  code: 22
  game_id: SimonV2
  modded: true
  seconds: 120
  points: 6
  handling: Answer every flash so far, in order. Several keys may flash together.
  commands: [press red yellow blue, press ryb]
rules:
  # The ranking of the colours, by the colour of the top left key.
  rankings:
    red: [red, blue, green, yellow]
    yellow: [blue, yellow, red, green]
    green: [green, red, yellow, blue]
    blue: [yellow, green, blue, red]
  # For each flash, the first rule that fits gives its answer.
  # lit counts the colours of the flash, and unused those of them that answer no earlier flash.
  # used counts the different earlier answers.
  flashes:
    - - { when: [lit = 1], then: best lit }
      - { when: [lit = 2, has = blue], then: best lit }
      - { when: [lit = 2], then: blue }
      - { when: [lit = 3, has = red], then: worst lit }
      - { when: [lit = 3], then: red }
      - { then: rank 2 }
    - - { when: [lit = 1, has = blue], then: yellow }
      - { when: [lit = 1], then: blue }
      - { when: [lit = 2, has = red, has = blue], then: best dark }
      - { when: [lit < 4], then: worst dark }
      - { then: answer 1 }
    - - { when: [lit = 1], then: best lit }
      - { when: [lit = 2, unused = 0], then: worst dark }
      - { when: [lit = 2], then: answer 1 }
      - { when: [lit = 3], then: best unused }
      - { then: rank 3 }
    - - { when: [used = 3], then: remaining }
      - { when: [lit = 1], then: best lit }
      - { when: [lit = 2], then: green }
      - { when: [lit = 3, unused = 1], then: best unused }
      - { then: rank 4 }
vocabulary:
  example_order: press red, blue
  counts_repeats: true
  example: top left red, flash green blue
  names: [states]
  words:
    red: [r]
    blue: [b]
    green: [g]
    yellow: [y]
    top left: ["upper left", "dominant|topleft|corner"]
    flash: ["flashes|flashing|flashed|blinks|blinking|lights", "new|newest|last|first flash"]
  ignore: ["key|keys|pad|pads|button|buttons|together"]
