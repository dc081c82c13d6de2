version: 1
name: Meet the boss
about: Shoddy Chess, with three stages to keep track of.
front_only: true
modules: [shoddy-chess]
pools:
  - count: 4
    from: [wires, button, keypad, maze, password]
