version: 1
module:
  id: wires
  name: Wires
  code: 2
  game_id: Wires
  role: regular
  seconds: 45
  points: 1
  handling: Click a wire to cut it.
  commands: [cut 3]
rules:
  # By the number of wires. The first rule that fits names the wire to cut.
  lists:
    3:
      - { when: [red = 0], then: 2 }
      - { when: [last = white], then: 3 }
      - { when: [blue > 1], then: last blue }
      - { then: 3 }
    4:
      - { when: [red > 1, serial odd], then: last red }
      - { when: [last = yellow, red = 0], then: 1 }
      - { when: [blue = 1], then: 1 }
      - { when: [yellow > 1], then: 4 }
      - { then: 2 }
    5:
      - { when: [last = black, serial odd], then: 4 }
      - { when: [red = 1, yellow > 1], then: 1 }
      - { when: [black = 0], then: 2 }
      - { then: 1 }
    6:
      - { when: [yellow = 0, serial odd], then: 3 }
      - { when: [yellow = 1, white > 1], then: 4 }
      - { when: [red = 0], then: 6 }
      - { then: 4 }
vocabulary:
  counts_repeats: true
  example_order: cut wire 2
  example: red, two blue, white
  names: ["simple|basic|regular|normal|plain|standard|horizontal wires|wire", cables]
  parts: ["wire|cable"]
  words:
    first: ["top|topmost"]
    last: ["bottom|bottommost|lowest"]
    red: [r]
    blue: [b, blu]
    black: [b, k, blk]
    white: [w]
    yellow: [y]
  ignore: [
    "from top", "from top down", "top to bottom", "top down", "going down", "starting from|at top", "simple|horizontal",
    "count|counting down", "going across"]
