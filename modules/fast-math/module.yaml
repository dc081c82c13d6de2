version: 1
module:
  id: fast-math
  name: Fast Math
  code: 26
  game_id: fastMath
  modded: true
  shortcuts: G presses GO, and then SUBMIT. Type each answer of two digits within ten seconds.
  seconds: 90
  points: 8
  handling: Click GO. You then have ten seconds for each answer of two digits, and SUBMIT.
  commands: [go, submit 05]
rules:
  letters: ABCDEGKNPSTXZ
  # A row for each left letter, with a number for each right letter.
  table:
    - [25, 11, 53, 97, 2, 42, 51, 97, 12, 86, 55, 73, 33]
    - [54, 7, 32, 19, 84, 33, 27, 78, 26, 46, 9, 13, 58]
    - [86, 37, 44, 1, 5, 26, 93, 49, 18, 69, 23, 40, 22]
    - [54, 28, 77, 93, 11, 0, 35, 61, 27, 48, 13, 72, 80]
    - [99, 36, 23, 95, 67, 5, 26, 17, 44, 60, 26, 41, 67]
    - [74, 95, 3, 4, 56, 23, 54, 29, 52, 38, 10, 76, 98]
    - [88, 46, 37, 96, 2, 52, 81, 37, 12, 70, 14, 36, 78]
    - [54, 43, 12, 65, 94, 3, 47, 23, 16, 62, 73, 46, 21]
    - [7, 33, 26, 1, 67, 26, 27, 77, 83, 14, 27, 93, 9]
    - [63, 64, 94, 27, 48, 84, 33, 10, 16, 74, 43, 99, 4]
    - [35, 39, 3, 25, 47, 62, 38, 45, 88, 48, 34, 31, 27]
    - [67, 30, 27, 71, 9, 11, 44, 37, 18, 40, 32, 15, 78]
    - [13, 23, 26, 85, 92, 12, 73, 56, 81, 7, 75, 47, 99]
  # Every line that fits is added.
  additions:
    - { when: lit MSA, add: 20 }
    - { when: port serial, add: 14 }
    - { when: port rj45, add: 27 }
    - { when: serial has FAST, add: -5 }
    - { when: batteries > 3, add: -15 }
vocabulary:
  example_order: enter 34
  example: letters N K
  names: ["fast maths", "math|maths"]
  words:
    letters: [letter]
    go: ["start|begin"]
    submit: ["enter|type|press|answer"]
  ignore: [display]
