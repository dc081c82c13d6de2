version: 1
module:
  id: traffic-light
  name: Traffic Light
  code: 900
  seconds: 30
  commands: [press go]
rules:
  odd: [GO, STOP, WAIT]
  even: [WAIT, GO, STOP]
