version: 1
module:
  id: venting-gas
  name: Venting Gas
  code: 13
  game_id: NeedyVentGas
  role: needy
  seconds: 10
  handling: Answer each question with Y or N before the countdown ends.
  commands: ["yes", "no"]
rules:
  # How often each question comes up, against the others, and the answer that it wants.
  questions:
    - {text: VENT GAS?, weight: 9, answer: "yes"}
    - {text: DETONATE?, weight: 1, answer: "no"}
vocabulary:
  names: ["venting|vent|gas", "needy vent|gas|venting", "vent gas"]
  ignore: ["asks|asking|prompt|screen|display|needy", "y/n"]
