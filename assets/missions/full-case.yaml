version: 1
name: Full case
about: Both sides are full, and Shoddy Chess is watching.
modules: [shoddy-chess]
pools:
  - count: 10
    from: [wires, button, keypad, simon-says, whos-on-first, memory, morse-code,
      complicated-wires, wire-sequence, maze, password]
