version: 1
module:
  id: wire-sequence
  name: Wire Sequence
  code: 10
  game_id: WireSequence
  role: regular
  seconds: 75
  points: 4
  handling: Cut what must be cut on this panel, then click the lower arrow.
  commands: [cut 7, down, up, cut 7 9 d]
rules:
  # The letters at which the first, second, … ninth wire of each colour is cut.
  red: [C, B, A, AC, B, AC, ABC, AB, B]
  blue: [B, AC, B, A, B, BC, C, AC, A]
  black: [ABC, AC, B, AC, B, BC, AB, C, C]
vocabulary:
  example_order: cut 2, and go down
  example: 1 red to C, 2 none, 3 blue to A
  names: [
    "sequence|sequences|sequential", "wire|wires seq|sequence|sequences", "sequential wires", "seq", "abc wires",
    "wires with numbers|letters", "numbers and letters", "wires with numbers and letters"]
  parts: ["post|wire|slot"]
  words:
    first: [top]
    second: [middle]
    third: [bottom]
    none: ["empty|nothing|blank", "no wire", "no 3rd|last|bottom wire", "no 3rd"]
    down: [
      "next panel|page", "down arrow", "next|proceed|advance|continue", "move|go on", "scroll|page|arrow down",
      "next set|one", "skip this|that panel|page", "skip panel|page"]
    leave: ["don't|dont go|press|hit down", "do not go|press|hit down"]
  ignore: [
    "panel|page|stage %", "first|second|third|fourth|last|next|new panel|page|stage",
    "panel|connected|connects|leads|runs|letter", "from top", "top to bottom", "scroll|arrow|button|alone", page,
    "only|just 1 wire", "only has|have 1 wire", "on left|right", "letters", "that|this one|panel|page", "once more"]
