version: 1
module:
  id: shoddy-chess
  name: Shoddy Chess
  code: 1
  game_id: ShoddyChessModule
  modded: true
  role: boss
  seconds: 180
  seconds_per_solve: 45
  points: 10
  handling: The arrows choose a piece, and the display changes its colour. Hold the display to clear. Click a king to submit.
  shortcuts: Q, R, B, N or 1 to 8 picks a piece; press again for the second one. X changes its colour, and Backspace clears. Press a king to submit.
  first_of_all: Write down the number on Shoddy Chess, and then each square that it shows after a solve.
  commands: [place wp3 c4 bq h4, clear c4, clear all, submit, "!!!"]
rules:
  # With one of these modules on the bomb, the two digits trade places.
  swapped_by: [chess, lousy-chess]
  # Queues 0 to 9. Each names all sixteen pieces once.
  queues:
    - Q P5 P7 N1 P6 N2 B2 R2 B1 P3 P4 K P1 P2 R1 P8
    - R2 P2 Q P1 P4 P5 P7 P6 B1 K N1 B2 P8 N2 R1 P3
    - B2 P1 R1 P6 P4 B1 N1 P7 Q R2 P8 K P5 P3 P2 N2
    - P1 P7 P3 Q B1 B2 P5 P8 P6 R2 P4 N1 R1 P2 K N2
    - P8 P5 K R1 P1 P6 P4 Q P7 R2 N1 B2 N2 P2 P3 B1
    - B1 P7 K P4 B2 P2 P8 N2 P6 P5 R1 P3 N1 R2 P1 Q
    - N1 P5 P2 Q K P3 P6 R2 N2 P8 R1 P1 B1 P4 P7 B2
    - N2 P4 R1 P8 P1 K B2 P7 P5 Q R2 P6 N1 P2 B1 P3
    - P7 P3 B2 P2 P4 K R2 P8 R1 B1 Q N1 N2 P5 P6 P1
    - P6 P5 Q B1 P7 P2 N1 K N2 R2 R1 B2 P8 P1 P4 P3
vocabulary:
  example_order: place WP2 on b3, BN1 on f6
  spoken: {
    "!!!": the 3 exclamation marks, WK: white king, WQ: white queen, WR: white rook, WB: white bishop, WN: white knight,
    WP: white pawn, BK: black king, BQ: black queen, BR: black rook, BB: black bishop, BN: black knight, BP: black pawn}
  names: ["shoddy|boss"]
  words:
    no swap: ["no other chess", "no other chess module|modules", "no chess module|modules"]
    swap: ["swapped|chess|lousy", "lousy chess", "chess module"]
    stage: ["move|turn"]
    "?": ["missed|unknown|unread|skip|skipped|forgot", "didn't|didnt see|catch|get it|that", "don't|dont know", "no idea"]
    board: [
      "board open|opened|opens|up", "board has opened", "doors open|opened", "input|submission|reconstruction mode",
      "open|opened", "opened up", "board opened up", "chess board", chessboard, "board time", "doors just opened"]
    place: ["put|set|add"]
    clear: ["remove|erase|empty|wipe"]
    everything: ["all|board", "whole board"]
    submit: ["king|kings", "any|either|white|black king"]
    "!!!": ["alarm|exclamation|exclamations|bang", "exclamation mark|marks|point|points", "3 exclamation marks|points"]
  ignore: [
    "square|squares|coordinate|coordinates|display|screen|digits|starting|initial|button|piece|new",
    "white|black king has fallen", "last module solved", "ready for pieces", pieces, "solved one|another|module",
    "solved another one|module", "last|final one|move|square", "flipped", "2 digits", "% more", "up", "black module",
    "stages|moves"]
