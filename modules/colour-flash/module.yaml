version: 1
module:
  id: colour-flash
  name: Colour Flash
  code: 27
  game_id: ColourFlash
  modded: true
  seconds: 105
  points: 6
  handling: Watch all eight flashes. Then click YES or NO during the right one.
  commands: [press yes 3, press no any]
rules:
  # By the ink of the last flash. The first line whose "when" holds gives the key, and the flash to press it during.
  # A flash is described by pairs: word red, ink red, has red (as word or ink), is true, is false, place 3, and
  # ink-from 7 (its ink is the word of flash 7).
  lines:
    red:
      - { when: at-least 3 word green, press: "yes", during: third has green }
      - { when: exactly 1 ink blue, press: "no", during: any word magenta }
      - { press: "yes", during: last has white }
    yellow:
      - { when: some word blue ink green, press: "yes", during: first ink green }
      - { when: some word white ink white or word white ink red, press: "yes", during: second is false }
      - { press: "no", during: count has magenta }
    green:
      - { when: neighbours word, press: "no", during: any place 5 }
      - { when: at-least 3 word magenta, press: "no", during: first has yellow }
      - { press: "yes", during: any is true }
    blue:
      - { when: at-least 3 is false, press: "yes", during: first is false }
      - { when: some word red ink yellow or word yellow ink white, press: "no", during: any word white ink red }
      - { press: "yes", during: last has green }
    magenta:
      - { when: neighbours ink, press: "yes", during: any place 3 }
      - { when: more word yellow than ink blue, press: "no", during: last word yellow }
      - { press: "no", during: first ink-from 7 }
    white:
      - { when: some place 3 ink-from 4 or place 3 ink-from 5, press: "no", during: first has blue }
      - { when: some word yellow ink red, press: "yes", during: last ink blue }
      - { press: "no", during: always }
vocabulary:
  example_order: press YES during flash 5
  example: red in blue, green in green, yellow in red, white in white, blue in magenta, red in red, green in blue, blue in white
  names: ["color flash|flashes", "colour flashes", "colorflash"]
  words:
    any time: ["anytime|whenever", "any flash", "at once"]
  ignore: ["flash|flashes|ink|during|key|button"]
