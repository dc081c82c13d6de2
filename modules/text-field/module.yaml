version: 1
module:
  id: text-field
  name: Text Field
  code: 30
  game_id: TextField
  modded: true
  seconds: 60
  points: 3
  handling: Click every key that the chart names, in any order.
  commands: ["press 2,3 4,1"]
rules:
  # For each letter, the first rule that fits names a chart.
  letters:
    A:
      - { when: [lit CLR], then: "1459" }
      - { when: [batteries > 2], then: BBFF }
      - { when: [batteries = 1], then: "7F67" }
      - { when: [lit FRK], then: DC52 }
      - { then: A0C1 }
    B:
      - { when: [batteries = 0], then: "965A" }
      - { when: [serial odd], then: "1459" }
      - { when: [no port serial], then: DC52 }
      - { when: [lit TRN], then: A0C1 }
      - { then: "7F67" }
    C:
      - { when: [port dvi], then: AA12 }
      - { when: [batteries = 2], then: FB01 }
      - { when: [no serial vowel], then: DC52 }
      - { when: [lit CAR], then: "1459" }
      - { then: "7F67" }
    D:
      - { when: [port parallel], then: FB01 }
      - { when: [batteries < 2], then: AA12 }
      - { when: [lit SIG], then: BBFF }
      - { when: [no port ps2], then: "965A" }
      - { then: "1459" }
    E:
      - { when: [batteries < 3], then: "7F67" }
      - { when: [no port rca], then: AA12 }
      - { when: [lit BOB], then: A0C1 }
      - { when: [port rj45], then: BBFF }
      - { then: DC52 }
    F:
      - { when: [no port serial], then: DC52 }
      - { when: [serial vowel], then: A0C1 }
      - { when: [lit IND], then: "1459" }
      - { when: [serial even], then: FB01 }
      - { then: AA12 }
  # The three rows of each chart.
  charts:
    FB01: [DCFA, BEFF, BBBC]
    "965A": [CBEF, EBFE, DCAA]
    "1459": [BABB, CDFD, DFCE]
    BBFF: [DABF, DFBE, CEBA]
    DC52: [CBDE, AFDC, BEBD]
    "7F67": [ADCB, ACBC, AEFA]
    A0C1: [ECFA, CFBD, FFBC]
    AA12: [BEAB, EDFA, BCEC]
vocabulary:
  example_order: press column 3 row 1
  example: letter E
  names: [textfield]
  words:
    letter: [letters]
  ignore: ["key|keys|button|buttons", "all|every", "all 12|twelve", "12 keys|buttons", "same"]
