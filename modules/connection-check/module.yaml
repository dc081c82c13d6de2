version: 1
module:
  id: connection-check
  name: Connection Check
  code: 29
  game_id: graphModule
  modded: true
  seconds: 90
  points: 6
  handling: Click a lamp to change its colour. Then click CHECK.
  commands: [submit green red green red, submit t f t f]
rules:
  # The first rule that fits picks a character of the serial number. "5 = 0" means that no digit is a 5.
  characters:
    - { when: [repeats = 0], then: 6 }
    - { when: [1 > 1], then: 1 }
    - { when: [7 > 1], then: 6 }
    - { when: [2 > 2], then: 2 }
    - { when: [5 = 0], then: 5 }
    - { when: [8 = 2], then: 3 }
    - { when: [batteries > 0, batteries < 7], then: batteries }
    - { then: 6 }
  # The links of each network, by the characters that pick it.
  networks:
    "7HPJ": [12, 13, 23, 46, 47, 56, 57]
    "34XYZ": [12, 14, 16, 23, 24, 47, 56, 67, 68, 78]
    SLIM: [12, 13, 16, 26, 34, 36, 45, 46, 47, 48, 56, 57, 78]
    "15BRO": [12, 17, 27, 34, 38, 48, 56, 57, 67]
    "8CAKE": [12, 13, 16, 18, 24, 26, 34, 36, 37, 38, 45, 46, 47, 57, 58, 78]
    "9QVN": [12, 14, 18, 23, 26, 27, 34, 36, 37, 45, 56, 58, 67, 78]
    "20DGT": [12, 13, 24, 27, 35, 37, 46, 47, 48, 56, 57, 68]
    "6WUF": [12, 16, 17, 23, 27, 28, 35, 36, 38, 45, 47, 48, 56, 57, 67, 78]
vocabulary:
  example_order: set red, green, and press CHECK
  example: 27, 17, 63, 28
  names: ["connection|connections"]
  words:
    green: ["g|true|t|linked|connected"]
    red: ["r|false|f|unlinked|unconnected"]
    set: ["check|submit"]
  ignore: ["pair|pairs|digits|lamp|lamps|lights", "reading order", "top|bottom left|right", "press|hit check"]
