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
