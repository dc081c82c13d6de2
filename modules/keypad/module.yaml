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
vocabulary:
  example_order: press omega, lambda, hook-n, bt
  spoken: {ae: a e, at: a t, bt: b t, keys 1 to 4: the symbols are}
  example: omega, trident, flat six, euro
  names: ["keypads|symbols|glyphs|hieroglyphs|hieroglyphics|runes", key pad, "weird symbols"]
  parts: ["key|symbol|glyph|sign|button"]
  words:
    first: ["top|upper left"]
    second: ["top|upper right"]
    third: ["bottom|lower left"]
    fourth: ["bottom|lower right"]
    ae: ["a e", "a e ligature|together", "a and e", "ash|æ"]
    at: ["a t", "t a", "a and t", "a with t", "a with t inside", "illuminati|pyramid|triangle", "little|small yus"]
    balloon: [
      "lollipop|lolly|mirror|koppa|qoppa|q|racket|racquet", "tennis racket|racquet", "hand mirror", "o with line|stick",
      "o on stick", "circle on|with stick|line"]
    bt: [
      "b t", "t b", "tb|yat", "b and t", "t and b", "crossed b", "b with cross|line|bar|t", "upside down p",
      "b with line through it", "weird|crossed b"]
    copyright: ["copy right", "c in circle", "circled c"]
    cursive: [
      "curly|cursive|loopy|swirly q|cue|fry|loop|o", "loop|swirl|curlicue|curlycue|curl|spiral", "loop de loop",
      "squiggly cursive", "loopy"]
    dot-c: [
      c, "c dot|square", "c with dot", "c with dot inside", "dotted|forward|forwards|normal|regular c",
      "forward|forwards c dot", "forward|forwards c with dot"]
    double-k: [
      "back to back k|ks", "two|mirrored|mirror k|ks", "i x", "x i", "x with i|line", "inkblot|zhe|kk", ink blot,
      "x with line through it", "k|ks back to back", "2 k|ks back to back", "x with line down middle"]
    dragon: [
      "alien|weird|fancy 3", "snake|alien|ksi|antennae|caterpillar", "3 with antennae|antenna|antennas|antlers|horns|tail",
      "3 with antennae|horns and tail"]
    euro: [
      "backward|backwards|reverse|reversed|mirrored e|euro", "e with dots|umlaut", "e with 2 dots",
      "backward|backwards|reverse|reversed e with dots|umlaut", "letter e", "e|€",
      "backward|backwards|reverse|reversed e with 2 dots", "backward|backwards|reverse|reversed e with an umlaut",
      "e with an umlaut"]
    filled-star: ["black|filled|solid|full|dark star", "filled in star", "star filled|solid", star]
    hat-n: [
      "backward|backwards|reverse|reversed|mirrored n", "hieroglyphic h|n", "letter n", "n with hat", "n hat",
      "backward|backwards|reverse|reversed n with hat", "upside down n", "upside down n with hat", n]
    hollow-star: [
      "empty|hollow|white|open|outline|outlined|unfilled star", "star outline|empty|hollow", star, "star not filled in"]
    hook-n: [
      "curly|cursive|fancy|weird|squiggly h", "hooked n", "letter h", "h|n with tail|hook", "h|kai", n,
      "curly|cursive|fancy h with tail", "kappa"]
    lambda: ["half life", "upside down y", "lambda with line|slash|stroke", "crossed lambda", "λ"]
    lightning: ["lightning bolt", "bolt|zigzag|thunderbolt", "zig zag", "squiggly|wavy n", n]
    melted-three: ["broken|half|melted|melting|unfinished|incomplete 3|r", r]
    omega: ["horseshoe|ohm|ohms|headphones", horse shoe]
    paragraph: [pilcrow, "backward|backwards|reverse p"]
    pitchfork: ["psi|trident|candelabra|candlestick|menorah|cactus|fork", pitch fork]
    pumpkin: ["controller|eye|w|butt", "w with hat|comma|eyebrow", "weird|curly|fancy w"]
    question: [
      "question mark", "upside down question", "upside down question mark", "inverted|spanish|flipped question",
      "inverted|spanish|flipped question mark"]
    reverse-c: [
      "backward|backwards|reverse|reversed|mirrored|flipped c",
      "backward|backwards|reverse|reversed|mirrored|flipped c dot",
      "backward|backwards|reverse|reversed|mirrored|flipped c with dot"]
    six: ["flat|number|flattened|squashed|weird 6", "flat topped 6", "Ϭ"]
    smiley: ["happy|smiley|smiling face", "smile|face", "smiley|face with tongue", "smiley face with tongue"]
    squid: [
      "big yus", "cat|kitty|kitten|spaceship|spider|octopus", space ship, "squid knife", "squid with knife", "alien squid"]
    # Only some rule seeds have the next four.
    circle: ["dotted|dashed|broken circle|ring", "circle|ring of dots|arcs"]
    teepee: ["tepee|tipi|tent|wigwam"]
    tripod: ["3 legs", "3 legged"]
    weird-nose: ["nose|zeta"]
    tracks: [
      "hash|hashtag|track|railroad|stitches|≠", "not equal|equals", "not equal to", "does not equal",
      "puzzle|jigsaw piece", "train|railroad|railway track|tracks", "square train track", "not equal|equals sign"]
  ignore: [
    "keys % to %", "reading order", "left to right", "top to bottom", "thing|thingy|shape|character|mark",
    "top|bottom row", "that|this order", "tail|tails|dots|umlaut|tongue|stick|line|hook|hat", "% dots", "down middle",
    "in middle|centre|center"]
