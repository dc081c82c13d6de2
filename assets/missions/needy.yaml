version: 1
name: Needy company
about: Six classic modules, and two needy ones that you must keep attending to.
pools:
  - count: 6
    from: [wires, button, keypad, simon-says, whos-on-first, memory, morse-code,
      complicated-wires, wire-sequence, maze, password]
  - count: 2
    from: [needy]
