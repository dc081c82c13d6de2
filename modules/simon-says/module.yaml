version: 1
module:
  id: simon-says
  name: Simon Says
  code: 5
  game_id: Simon
  role: regular
  seconds: 60
  points: 3
  handling: Answer every flash so far, in order.
  commands: [press red green blue, press rgb]
rules:
  # For 0, 1, and 2 or more strikes: what to press for a red, a blue, a green and a yellow flash.
  vowel:
    - [blue, red, yellow, green]
    - [yellow, green, blue, red]
    - [green, red, yellow, blue]
  no_vowel:
    - [blue, yellow, green, red]
    - [red, blue, yellow, green]
    - [yellow, green, blue, red]
vocabulary:
  counts_repeats: true
  example_order: press red, blue
  example: red, blue
  names: [simon, "4 colour|color|coloured|colored thing|squares|buttons|pads", "4 colours|colors"]
  parts: [flash]
  words:
    red: [r]
    blue: [b]
    green: [g]
    yellow: [y]
  ignore: [
    "flashing|flashed|blinks|blinking|sequence|lights|light|pad|button|new|added", "with % strike|strikes", "all flashes",
    "from start|beginning|top", "square|squares", "lights|lighting|lit up", "last|final one|time", "at end", "single|once"]
