version: 1
name: The swap
about: Chess and Lousy Chess are on the bomb, so swap the two digits of Shoddy Chess.
modules: [shoddy-chess, chess, lousy-chess]
pools:
  - count: 8
    from: [wires, button, keypad, simon-says, whos-on-first, memory, morse-code,
      complicated-wires, wire-sequence, maze, password]
