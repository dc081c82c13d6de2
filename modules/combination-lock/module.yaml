version: 1
module:
  id: combination-lock
  name: Combination Lock
  code: 23
  game_id: combinationLock
  modded: true
  seconds: 75
  points: 5
  handling: Turn right to the first number, left to the second, and right to the third.
  commands: [submit 15 0 15]
rules:
  # What is added up for each of the first two numbers. The third is the sum of those two.
  first: [last-digit, batteries, solved]
  second: [modules, solved]
vocabulary:
  example_order: turn right to 3, left to 14
  example: modules 11, solved 3
  names: ["combination|combo|lock|safe", combo lock]
  words:
    modules: ["module|total", "modules in total"]
    solved: ["solves|done|disarmed|finished", "solved modules", "modules solved"]
    dial: ["submit|turn|enter|code"]
  ignore: ["right|left"]
