version: 1
module:
  id: memory
  name: Memory
  code: 7
  game_id: Memory
  role: regular
  seconds: 75
  points: 4
  handling: Click a key. Remember both its label and its position.
  commands: [position 2, label 3]
rules:
  # For each stage, what to press when the display shows 1, 2, 3 and 4.
  stages:
    - [pos 2, pos 2, pos 3, pos 4]
    - [label 4, pos of 1, pos 1, pos of 1]
    - [label of 2, label of 1, pos 3, label 4]
    - [pos of 1, pos 1, pos of 2, pos of 2]
    - [label of 1, label of 2, label of 4, label of 3]
vocabulary:
  example_order: press the 4, in position 2
  example: display 3, labels 2 4 1 3
  names: ["memories", "memory game", "mem", "big number", "number display", "numbered buttons", "number buttons"]
  words:
    same label: ["same number|digit", "label from|of"]
    same position: ["same spot|place|slot", "position|spot from|of"]
    display: ["screen|monitor|top|big|large|displays|displayed|displaying", "big|large|top number|digit", "up top", "disp"]
    labels: [
      "label|buttons|keys|bottom|below|underneath|options|row", "small|bottom numbers", "bottom row",
      "small|little ones|numbers", "4 little|small numbers", "numbered buttons", "4 numbered buttons", "number buttons",
      "4 number buttons", "4 little|small number buttons"]
    first: [leftmost, "far left"]
    last: [rightmost, "far right"]
  ignore: [
    "button|key|position|spot|slot|digit|digits", "from left", "left to right", "on left", "as before", "last time",
    "you pressed|hit", "remember label|position|that|it", "once more", "pressed", "from left to right", "whichever one"]
