# A module to start from. docs/writing-a-module.md explains every key.
version: 1
module:
  id: "{{id}}"
  name: "{{name}}"
  # The seconds that it adds to a bomb's time, and its points in time mode.
  seconds: 40
  points: 2
  handling: Press the keys that the expert names.
  commands: [press left, press both right]
rules:
  # One value of each list is dealt at random.
  values:
    light: [red, yellow, green]
    number: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  # The face reaches from -0.5 to 0.5, with y up. Leave the top right corner free.
  face:
    - {part: lamp, name: light, at: [-0.25, 0.15], size: [0.26, 0.26]}
    - {part: display, name: number, at: [0.18, 0.15]}
    - {part: key, name: LEFT, at: [-0.3, -0.22], size: [0.27, 0.18], color: blue}
    - {part: key, name: BOTH, at: [0, -0.22], size: [0.27, 0.18]}
    - {part: key, name: RIGHT, at: [0.3, -0.22], size: [0.27, 0.18], color: red}
  # The first rule that fits says which keys to press. The last rule has no condition.
  table:
    - when: [light = red, serial odd]
      then: [LEFT]
    - when: [light = green, number > 4]
      then: [BOTH, RIGHT]
    - when: [batteries > 1]
      then: [RIGHT, LEFT]
    - then: [BOTH]
