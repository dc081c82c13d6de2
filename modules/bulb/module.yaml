version: 1
module:
  id: bulb
  name: The Bulb
  code: 19
  game_id: TheBulbModule
  modded: true
  seconds: 75
  points: 5
  handling: Click the bulb to unscrew it or screw it in. Hold a key to start again.
  commands: ["o, unscrew, i, screw", reset]
rules:
  # With one of these indicators, lit or not, a dark bulb goes by dark_marked.
  marked_by: [CAR, IND, MSA, SND]
  # A * marks the action after which the light is on or off by chance.
  # "light?o:i" is o if it was on then, and else i. The test may also be opaque, or an indicator.
  lit_clear:
    red: i* i unscrew light?o:i screw
    white: i* o unscrew light?o:i screw
    green: i unscrew i SIG?i:o screw
    blue: i unscrew o CLR?i:o screw
    purple: i unscrew i screw* light?i:o
    yellow: i unscrew o screw* light?o:i
  lit_opaque:
    green: o* i unscrew light?o:i screw
    purple: o* o unscrew light?i:o screw
    white: o unscrew i FRQ?i:o screw
    yellow: o unscrew o FRK?i:o screw
    red: o unscrew i screw* light?o:i
    blue: o unscrew o screw* light?i:o
  dark_marked:
    blue: unscrew i i opaque?i:o screw
    yellow: unscrew i o opaque?o:i screw
    green: unscrew i i screw* light?i:o
    white: unscrew i o screw* light?o:i
    purple: unscrew i screw i* light?i:o
    red: unscrew i screw o* light?o:i
  dark_unmarked:
    purple: unscrew o i opaque?i:o screw
    blue: unscrew o o opaque?o:i screw
    red: unscrew o i screw* light?o:i
    yellow: unscrew o o screw* light?i:o
    green: unscrew o screw i* light?o:i
    white: unscrew o screw o* light?i:o
vocabulary:
  example_order: unscrew, press O, press I, screw it in
  spoken: {press I: press india, Press I: press india}
  example: red, see-through, lit
  names: [lightbulb]
  words:
    see-through: ["clear|transparent|translucent|seethrough"]
    opaque: ["frosted|solid|milky|cloudy"]
    lit: ["on|glowing|shining", "came|comes|stayed|stays|went on", "lit|lights up"]
    dark: ["off|unlit", "went|goes out|off", "not lit|on"]
    press i: ["1", "press 1"]
    press o: ["0", "press 0"]
    screw: ["screw in", "screw it in", "screw it back", "screw it back in", "screw back in"]
    unscrew: ["unscrew it", "screw|take it out"]
    reset: ["start again"]
  ignore: ["light|glass|key|button", "whether light lit|on", "whether it lit"]
