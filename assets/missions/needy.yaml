version: 1
name: Needy company
about: Two of these cannot be solved, and will not be ignored.
pools:
  - count: 6
    from: [wires, button, keypad, simon-says, whos-on-first, memory, morse-code,
      complicated-wires, wire-sequence, maze, password]
  - count: 2
    from: [needy]
