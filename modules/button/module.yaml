version: 1
module:
  id: button
  name: Button
  code: 3
  game_id: BigButton
  role: regular
  needs_timer: true
  seconds: 45
  points: 1
  handling: Click to tap. To hold, keep the mouse button down and watch the clock.
  commands: [tap, hold, release 4]
rules:
  # The first rule that fits decides.
  presses:
    - { when: [color = blue, label = abort], then: hold }
    - { when: [batteries > 1, label = detonate], then: tap }
    - { when: [color = white, lit CAR], then: hold }
    - { when: [batteries > 2, lit FRK], then: tap }
    - { when: [color = yellow], then: hold }
    - { when: [color = red, label = hold], then: tap }
    - { then: hold }
  # The digit that the timer must show, by the colour of the strip.
  releases: { blue: 4, red: 1, white: 1, yellow: 5 }
vocabulary:
  example_order: hold it, let go on a 4
  example: blue, says abort
  names: ["big button", bigbutton, btn]
  words:
    else: ["otherwise", "anything|everything else", "any other colour|color"]
    match: ["matches|matching|equal|doubles", "2 digits of seconds match", "2 digits of the seconds match", "same digits"]
    word: ["text|label|writing|lettering"]
    strip: ["stripe|light|bar|band|led|glow|glows|glowing|lit|lights", "lit|lights up"]
    hold: [
      "holding", "keep holding|pressing", "hold down", "hold it down", "keep it held|down|pressed", "keep held",
      "hold on it", "don't|dont let go", "don't|dont release", "do not release", "keep button held|down|pressed"]
    release: ["let go", "let it|button go", "let up", "lift|releasing"]
  ignore: [
    "big|large|huge|giant|round|circular", "timer|clock|countdown|time|digit|digits|seconds|display", "any place|position|spot|digit",
    "anywhere|somewhere|until|till|once|hits|reaches", "at once", "immediately|instantly|briefly", "right|straight away",
    "i'm|im|am holding", "on side|right", "side|held", "wait for|until|till", "finger|mouse", "down",
    "if strip|stripe|light", "if it", "yet", "don't|dont tap|press|click|hold", "don't|dont actually|just hold|tap"]
