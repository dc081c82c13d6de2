version: 1
module:
  id: chess
  name: Chess
  code: 16
  game_id: ChessModule
  modded: true
  role: regular
  seconds: 150
  points: 6
  handling: Digits show the six squares. To answer, click a letter and then a digit.
  commands: [cycle, press c2]
rules:
  # The six pieces, by the serial's last digit and the colour of the key square.
  key: 5
  odd:
    light: [king, rook, king, rook, queen, knight]
    dark: [bishop, rook, king, rook, rook, queen]
  even:
    light: [king, knight, queen, rook, queen, bishop]
    dark: [bishop, knight, king, rook, rook, queen]
vocabulary:
  spoken: {squares 1 to 6: the squares are}
  example_order: enter e4
  names: ["regular|normal|plain chess"]
  parts: ["square|coordinate|position"]
  words:
    press: ["submit|input|type|answer|try"]
  ignore: ["squares|coordinates % to %", "coords", "button|key|letter|digit"]
