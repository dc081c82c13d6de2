version: 1
module:
  id: password
  name: Password
  code: 12
  game_id: Password
  role: regular
  seconds: 60
  points: 2
  handling: Turn the wheels with the arrows, then click SUBMIT.
  commands: [world, cycle, toggle]
rules:
  words:
    [about, after, again, below, could, every, first, found, great, house, large, learn,
     never, other, place, plant, point, right, small, sound, spell, still, study, their,
     there, these, thing, think, three, water, where, which, world, would, write]
vocabulary:
  spoken: {
    wheels 1 to 5: the wheels are, COULD: c o u l d, WOULD: w o u l d, WORLD: w o r l d, RIGHT: r i g h t, WRITE: w r i t e,
    THEIR: t h e i r, THERE: t h e r e, THING: t h i n g, THINK: t h i n k}
  example_order: the word is ABOUT
  spelled_length: 6
  example: a f w q t e
  names: [passwords, pass word, "pw", "5 letter word"]
  parts: ["wheel|column|col|slot|position|spot|dial|letter|tumbler|row|set"]
  words:
    and: [or]
    submit: ["try|type|spell|input|make", "type|put in"]
  ignore: [
    "wheels|columns % to %", "options|answer|choices|can", "only one word", "fits|matches|arrows",
    "only 1|one that|which fits|works"]
