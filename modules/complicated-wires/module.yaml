version: 1
module:
  id: complicated-wires
  name: Complicated Wires
  code: 9
  game_id: Venn
  role: regular
  seconds: 60
  points: 3
  handling: Click each wire that must be cut.
  commands: [cut 2 3 6]
rules:
  # For a wire with nothing, with a star, with a lit lamp, and with both.
  neither: [always, always, never, batteries]
  red: [even, always, batteries, batteries]
  blue: [even, never, parallel, parallel]
  both: [even, parallel, even, never]
