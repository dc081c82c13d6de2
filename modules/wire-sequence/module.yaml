version: 1
module:
  id: wire-sequence
  name: Wire Sequence
  code: 10
  game_id: WireSequence
  role: regular
  seconds: 75
  points: 4
  handling: Cut what must be cut on this panel, then click the lower arrow.
  commands: [cut 7, down, up, cut 7 9 d]
rules:
  # The letters at which the first, second, … ninth wire of each colour is cut.
  red: [C, B, A, AC, B, AC, ABC, AB, B]
  blue: [B, AC, B, A, B, BC, C, AC, A]
  black: [ABC, AC, B, AC, B, BC, AB, C, C]
