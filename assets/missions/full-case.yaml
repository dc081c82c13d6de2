version: 1
name: Full case
about: Shoddy Chess and ten classic modules, on both sides of the case.
modules: [shoddy-chess]
pools:
  - count: 10
    from: [wires, button, keypad, simon-says, whos-on-first, memory, morse-code,
      complicated-wires, wire-sequence, maze, password]
