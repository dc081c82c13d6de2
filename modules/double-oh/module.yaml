version: 1
module:
  id: double-oh
  name: Double-Oh
  code: 18
  game_id: DoubleOhModule
  modded: true
  seconds: 120
  points: 6
  handling: Try each key three times to learn its job. Never try one while the display starts with 0.
  commands: [press vert1 horiz2 square, cycle]
rules:
  # The numbers of the grid. The goal is 00.
  grid:
    - [60, 2, 15, 57, 36, 83, 48, 71, 24]
    - [88, 46, 31, 70, 22, 64, 7, 55, 13]
    - [74, 27, 53, 5, 41, 18, 86, 30, 62]
    - [52, 10, 4, 43, 85, 37, 61, 28, 76]
    - [33, 65, 78, 21, 0, 56, 12, 44, 87]
    - [47, 81, 26, 68, 14, 72, 50, 3, 35]
    - [6, 38, 42, 84, 63, 20, 75, 17, 51]
    - [25, 73, 67, 16, 58, 1, 34, 82, 40]
    - [11, 54, 80, 32, 77, 45, 23, 66, 8]
vocabulary:
  example_order: press vert1, horiz2
  spoken: {vert1: single vertical, vert2: double vertical, horiz1: single horizontal, horiz2: double horizontal}
  example: number 70
  names: ["double o|0", "double-o"]
  words:
    vert1: ["single vertical|vert", "single up down", "↕", "vertical 1", "v 1"]
    horiz1: ["single horizontal|horiz", "single left right", "↔", "horizontal 1", "h 1"]
    horiz2: ["double horizontal|horiz", "double left right", "⇔", "horizontal 2", "h 2"]
    vert2: ["double vertical|vert", "double up down", "⇕", "vertical 2", "v 2"]
    square: ["box|▣|submit"]
    flicker: ["flickers|flickering|glitch|glitches|glitching", "0 something|x|?"]
    cycle: ["each|every key 3 times", "all keys 3 times", "try each|every key", "try each|every key 3 times"]
  ignore: ["display|key|keys|button|buttons|arrow|arrows", "first press", "after first press", "what each shows"]
