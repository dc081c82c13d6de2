version: 1
module:
  id: keypad
  name: Keypad
  code: 4
  game_id: Keypad
  role: regular
  seconds: 45
  points: 1
  handling: Click the four keys in order.
  commands: [press 3 1 2 4]
rules:
  # By the names that players give them.
  glyphs:
    ae: "\u04D5"
    at: "\u0466"
    balloon: "\u03D8"
    bt: "\u0463"
    copyright: "\u00A9"
    cursive: "\u04A8"
    dot-c: "\u03FE"
    double-k: "\u0496"
    dragon: "\u046F"
    euro: "\u04EC"
    filled-star: "\u2605"
    hat-n: "\u048A"
    hollow-star: "\u2606"
    hook-n: "\u03D7"
    lambda: "\u019B"
    lightning: "\u03DE"
    melted-three: "\u0506"
    omega: "\u03A9"
    paragraph: "\u00B6"
    pitchfork: "\u03A8"
    pumpkin: "\u047C"
    question: "\u00BF"
    reverse-c: "\u03FF"
    # U+03EC is the original, but few fonts draw it like a six.
    six: "\u0431"
    smiley: "\u067C"
    squid: "\u046C"
    tracks: "\u0482"
  columns:
    - [balloon, at, lambda, lightning, squid, hook-n, reverse-c]
    - [euro, balloon, reverse-c, cursive, hollow-star, hook-n, question]
    - [copyright, pumpkin, cursive, double-k, melted-three, lambda, hollow-star]
    - [six, paragraph, bt, squid, double-k, question, smiley]
    - [pitchfork, smiley, bt, dot-c, paragraph, dragon, filled-star]
    - [six, euro, tracks, ae, pitchfork, hat-n, omega]
