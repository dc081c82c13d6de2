version: 1
name: The classics
about: Five of the harder classic modules.
time: "12:00"
front_only: true
pools:
  - count: 5
    from: [simon-says, whos-on-first, memory, morse-code, complicated-wires, wire-sequence, maze, password]
