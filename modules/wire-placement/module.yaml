version: 1
module:
  id: wire-placement
  name: Wire Placement
  code: 25
  game_id: WirePlacementModule
  modded: true
  seconds: 75
  points: 4
  handling: Click a wire to cut it. Rows count from the top.
  commands: [cut a2 b4 d3]
rules:
  # The post whose wire picks one of the tables.
  key: c3
  # By the colour of that wire: the posts at which a wire of each colour is cut.
  tables:
    black: { black: [b1], blue: [a2, c3], red: [a1, c4], white: [b2, d3], yellow: [a3, d1, d2] }
    blue: { black: [d4], blue: [c2, c4], red: [b3, d3], white: [c1, d2], yellow: [a1, c3, d1] }
    red: { black: [a4], blue: [a1, c1], red: [b1, c4], white: [b4, d4], yellow: [a2, b2, d2] }
    white: { black: [d2], blue: [c4, d3], red: [b2, c1], white: [a1, b3], yellow: [a2, a4, b4] }
    yellow: { black: [b4], blue: [b1, d4], red: [b3, c2], white: [b2, c1], yellow: [a3, a4, d1] }
vocabulary:
  example_order: cut a1, c3
  example: red a1 b1, blue c1 c2, white d1 d2
  names: [placement, wire grid, domino wires]
  parts: ["wire|cable"]
  ignore: ["post|posts|between|joins|joining"]
