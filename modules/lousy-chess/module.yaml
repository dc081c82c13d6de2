version: 1
module:
  id: lousy-chess
  name: Lousy Chess
  code: 17
  game_id: lousyChess
  modded: true
  role: regular
  seconds: 420
  points: 14
  handling: Play both sides. Click the piece, then its square.
  commands: [press a2 a3 b5 b4, switch, highlight]
rules:
  # Rank 6 first. Capitals are White.
  setup: [kqbnr, ppppp, ".....", ".....", PPPPP, RNBQK]
  # Each engine's goals, the first before the second.
  engines:
    D: [dark-to-light, light-to-light]
    L: [light-to-dark, dark-to-dark]
    K: [nearer-the-king]
    S: [nearer-its-post]
    M: [mirror-move, same-piece]
vocabulary:
  example_order: play c2-c3, b5-b4
  example: white D3, black K5, move 7, white to play
  names: [lousy]
  words:
    white to play: ["white to move", "white's turn|move"]
    black to play: ["black to move", "black's turn|move"]
    play: [move]
  ignore: ["engine|engines|seed|versus|vs|against|takes|captures|x", "to play|move"]
