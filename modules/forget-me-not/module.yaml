version: 1
module:
  id: forget-me-not
  name: Forget Me Not
  code: 21
  game_id: MemoryV2
  modded: true
  role: boss
  seconds_per_solve: 15
  shortcuts: Type the answers once the display shows dashes. In the drill, N brings the next stage.
  first_of_all: Write down the digit on Forget Me Not, and then each new one that it shows.
  seconds: 60
  points: 10
  handling: Each solve brings a digit. Press nothing until the last has come and gone.
  commands: [press 531 820, next]
rules:
  # What is added to the digit of a stage. The first rule that fits decides.
  # lit and unlit count indicators, and digits those of the serial number. previous is the last answer, and either
  # and both are about the last two.
  first:
    - { when: [unlit CAR], then: 2 }
    - { when: [unlit > lit], then: 7 }
    - { when: [unlit = 0], then: lit }
    - { then: last digit }
  second:
    - { when: [port serial, digits > 2], then: 3 }
    - { when: [previous = even], then: previous + 1 }
    - { then: previous - 1 }
  later:
    - { when: [either = 0], then: largest digit }
    - { when: [both = even], then: smallest odd digit }
    - { then: leading digit }
vocabulary:
  example_order: press 407 318
  example: stage 1, digit 7
  names: ["fmn|forget-me-not", forget me]
  words:
    input: ["dashes", "input open|mode|time", "keys ready", "keys are ready", "time to enter", "submission mode"]
  ignore: ["digit|digits|display|screen|open", "next|new digit|one", "solved one|another|module"]
