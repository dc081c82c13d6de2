version: 1
module:
  id: whos-on-first
  name: Who's on First
  code: 6
  game_id: WhosOnFirst
  role: regular
  seconds: 75
  points: 4
  handling: Click a word. Three correct words solve it.
  commands: ["you're", press 3]
rules:
  # The displays that point to each button, in reading order.
  read:
    - [UR]
    - [C, FIRST, OKAY]
    - [LED, NOTHING, THEY ARE, YES]
    - [BLANK, READ, RED, THEIR, YOU, YOU'RE, YOUR]
    - ["", LEED, REED, THEY'RE]
    - [CEE, DISPLAY, HOLD ON, LEAD, NO, SAYS, SEE, THERE, YOU ARE]
  # All six labels of a stage come from one group.
  groups:
    - READY: [YES, OKAY, WHAT, MIDDLE, LEFT, PRESS, RIGHT, BLANK, READY, NO, FIRST, UHHH, NOTHING, WAIT]
      FIRST: [LEFT, OKAY, YES, MIDDLE, NO, RIGHT, NOTHING, UHHH, WAIT, READY, BLANK, WHAT, PRESS, FIRST]
      NO: [BLANK, UHHH, WAIT, FIRST, WHAT, READY, RIGHT, YES, NOTHING, LEFT, PRESS, OKAY, NO, MIDDLE]
      BLANK: [WAIT, RIGHT, OKAY, MIDDLE, BLANK, PRESS, READY, NOTHING, NO, WHAT, LEFT, UHHH, YES, FIRST]
      NOTHING: [UHHH, RIGHT, OKAY, MIDDLE, YES, BLANK, NO, PRESS, LEFT, WHAT, WAIT, FIRST, NOTHING, READY]
      YES: [OKAY, RIGHT, UHHH, MIDDLE, FIRST, WHAT, PRESS, READY, NOTHING, YES, LEFT, BLANK, NO, WAIT]
      WHAT: [UHHH, WHAT, LEFT, NOTHING, READY, BLANK, MIDDLE, NO, OKAY, FIRST, WAIT, YES, PRESS, RIGHT]
      UHHH: [READY, NOTHING, LEFT, WHAT, OKAY, YES, RIGHT, NO, PRESS, BLANK, UHHH, MIDDLE, WAIT, FIRST]
      LEFT: [RIGHT, LEFT, FIRST, NO, MIDDLE, YES, BLANK, WHAT, UHHH, WAIT, PRESS, READY, OKAY, NOTHING]
      RIGHT: [YES, NOTHING, READY, PRESS, NO, WAIT, WHAT, RIGHT, MIDDLE, LEFT, UHHH, BLANK, OKAY, FIRST]
      MIDDLE: [BLANK, READY, OKAY, WHAT, NOTHING, PRESS, NO, WAIT, LEFT, MIDDLE, RIGHT, FIRST, UHHH, YES]
      OKAY: [MIDDLE, NO, FIRST, YES, UHHH, NOTHING, WAIT, OKAY, LEFT, READY, BLANK, PRESS, WHAT, RIGHT]
      WAIT: [UHHH, NO, BLANK, OKAY, YES, LEFT, FIRST, PRESS, WHAT, WAIT, NOTHING, READY, RIGHT, MIDDLE]
      PRESS: [RIGHT, MIDDLE, YES, READY, PRESS, OKAY, NOTHING, UHHH, BLANK, LEFT, FIRST, WHAT, NO, WAIT]
    - YOU: [SURE, YOU ARE, YOUR, YOU'RE, NEXT, UH HUH, UR, HOLD, "WHAT?", YOU, UH UH, LIKE, DONE, U]
      YOU ARE: [YOUR, NEXT, LIKE, UH HUH, "WHAT?", DONE, UH UH, HOLD, YOU, U, YOU'RE, SURE, UR, YOU ARE]
      YOUR: [UH UH, YOU ARE, UH HUH, YOUR, NEXT, UR, SURE, U, YOU'RE, YOU, "WHAT?", HOLD, LIKE, DONE]
      YOU'RE: [YOU, YOU'RE, UR, NEXT, UH UH, YOU ARE, U, YOUR, "WHAT?", UH HUH, SURE, DONE, LIKE, HOLD]
      UR: [DONE, U, UR, UH HUH, "WHAT?", SURE, YOUR, HOLD, YOU'RE, LIKE, NEXT, UH UH, YOU ARE, YOU]
      U: [UH HUH, SURE, NEXT, "WHAT?", YOU'RE, UR, UH UH, DONE, U, YOU, LIKE, HOLD, YOU ARE, YOUR]
      UH HUH: [UH HUH, YOUR, YOU ARE, YOU, DONE, HOLD, UH UH, NEXT, SURE, LIKE, YOU'RE, UR, U, "WHAT?"]
      UH UH: [UR, U, YOU ARE, YOU'RE, NEXT, UH UH, DONE, YOU, UH HUH, LIKE, YOUR, SURE, HOLD, "WHAT?"]
      "WHAT?": [YOU, HOLD, YOU'RE, YOUR, U, DONE, UH UH, LIKE, YOU ARE, UH HUH, UR, NEXT, "WHAT?", SURE]
      DONE: [SURE, UH HUH, NEXT, "WHAT?", YOUR, UR, YOU'RE, HOLD, LIKE, YOU, U, YOU ARE, UH UH, DONE]
      NEXT: ["WHAT?", UH HUH, UH UH, YOUR, HOLD, SURE, NEXT, LIKE, DONE, YOU ARE, UR, YOU'RE, U, YOU]
      HOLD: [YOU ARE, U, DONE, UH UH, YOU, UR, SURE, "WHAT?", YOU'RE, NEXT, HOLD, UH HUH, YOUR, LIKE]
      SURE: [YOU ARE, DONE, LIKE, YOU'RE, YOU, HOLD, UH HUH, UR, SURE, U, "WHAT?", NEXT, YOUR, UH UH]
      LIKE: [YOU'RE, NEXT, U, UR, HOLD, DONE, UH UH, "WHAT?", UH HUH, YOU, LIKE, SURE, YOU ARE, YOUR]
vocabulary:
  example_order: press READY, top left
  spoken: {
    RED: r e d, READ: r e a d, REED: r e e d, LED: l e d, LEAD: l e a d, LEED: l e e d, SEE: s e e, CEE: c e e, UR: u r,
    YOU: y o u, YOUR: y o u r, "YOU'RE": you apostrophe r e, YOU ARE: you are 2 words, THEIR: t h e i r, THERE: t h e r e,
    "THEY'RE": they apostrophe r e, THEY ARE: they are 2 words, "WHAT?": what question mark, UHHH: u triple h,
    UH UH: u h space u h, UH HUH: u h space h u h, buttons in reading order: buttons}
  example: display READ, buttons YES, NO, WAIT, WHAT, OKAY, LEFT
  names: ["whos|who's|wof", "who|whos|who's|whose on first", "who is on first", "word|words module|one|game", "6 words"]
  words:
    "THEY'RE": [
    theyre, they apostrophe re, they apostrophe r e]
    THEY ARE: ["they're|their|there 2 words"]
    YOU ARE: ["you're|your|ur 2 words"]
    UH UH: [u h space u h]
    UH HUH: [u h space h u h]
    "YOU'RE": [youre, "your|you're|youre, with apostrophe",
    "your|you're|youre, with an apostrophe", you apostrophe re, "you|your apostrophe r e", y o u apostrophe r e]
    correction: ["spelled|spelt"]
    list: [
      "whichever", "first of these|those", "first one|word you have|see|find", "first that|match|available",
      "in this order", "stop me", "list", "go down this|that list", "first of those|these|them"]
    display: [screen, "up top", "on top", "top", "at top"]
    buttons: ["labels|words|keys|options", "below|underneath"]
    empty: ["literally blank|nothing|empty", "no text|word", "nothing on screen|display", "no words"]
    "WHAT?": ["what question mark", "what with question mark"]
    OKAY: [ok]
    UHHH: ["uhh|uhhhh", u triple h]
    1st: [top left, "top|first row"]
    2nd: [top right]
    3rd: [middle left, "middle|second row"]
    4th: [middle right]
    5th: [bottom left, "bottom|third|last row"]
    6th: [bottom right]
  ignore: [
    "reading order", "button|word|label", "left to right", "top to bottom", "you have|see|got|find|can|get",
    "letter|letters|possessive", "% letters|words", "separate|full|whole words", "with apostrophe", "with an apostrophe",
    "no|without apostrophe", "no|without question mark", "without question", "% h|hs|e|es", "with % h|hs|e|es", "under it",
    "the negative|positive one", "not letters", "and last is", "last one", "next one is", "% letter"]
