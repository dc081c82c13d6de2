version: 1
module:
  id: capacitor-discharge
  name: Capacitor Discharge
  code: 14
  game_id: NeedyCapacitor
  role: needy
  seconds: 15
  handling: Keep the mouse button down on the lever to win back time.
  commands: [hold 7]
rules:
  seconds: 45
  # Seconds won back for each second that the lever is held.
  recovery: 5
vocabulary:
  names: ["capacitor|discharge|lever", "needy capacitor"]
  ignore: ["needy|active|awake|filling|up"]
