version: 1
module:
  id: blind-alley
  name: Blind Alley
  code: 24
  game_id: BlindAlleyModule
  modded: true
  seconds: 75
  points: 6
  handling: Click an area of the wall. A touch leaves no mark.
  commands: [press tl mr bm, topleft middle]
rules:
  # Each area scores a point for every condition that holds.
  areas:
    tl: [unlit BOB, lit CAR, lit IND, holders even]
    tm: [unlit CAR, unlit NSA, lit FRK, port rj45]
    ml: [unlit FRQ, unlit IND, unlit TRN, port dvi]
    mm: [unlit SIG, unlit SND, lit NSA, batteries even]
    mr: [lit BOB, lit CLR, port ps2, port serial]
    bl: [lit FRQ, lit SIG, lit TRN, serial even-digit]
    bm: [unlit FRK, lit MSA, port parallel, serial vowel]
    br: [unlit CLR, unlit MSA, lit SND, port rca]
vocabulary:
  example_order: touch top left, middle right
  example: it is blank
  names: [alley, brick wall, "blank|empty module"]
  words:
    blank: ["empty|nothing|bricks|wall", nothing on it, brick wall]
  ignore: ["area|areas|region|regions|corner"]
