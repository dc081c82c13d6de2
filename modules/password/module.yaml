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
