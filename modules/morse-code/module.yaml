version: 1
module:
  id: morse-code
  name: Morse Code
  code: 8
  game_id: Morse
  role: regular
  seconds: 75
  points: 3
  handling: Tune with the arrows, then click TX.
  commands: [tx 505, tx 3.505]
rules:
  # In kilohertz.
  words:
    shell: 3505
    halls: 3515
    slick: 3522
    trick: 3532
    boxes: 3535
    leaks: 3542
    strobe: 3545
    bistro: 3552
    flick: 3555
    bombs: 3565
    break: 3572
    brick: 3575
    steak: 3582
    sting: 3592
    vector: 3595
    beats: 3600
  letters:
    a: ".-"
    b: "-..."
    c: "-.-."
    d: "-.."
    e: "."
    f: "..-."
    g: "--."
    h: "...."
    i: ".."
    j: ".---"
    k: "-.-"
    l: ".-.."
    m: "--"
    n: "-."
    o: "---"
    p: ".--."
    q: "--.-"
    r: ".-."
    s: "..."
    t: "-"
    u: "..-"
    v: "...-"
    w: ".--"
    x: "-..-"
    y: "-.--"
    z: "--.."
vocabulary:
  example_order: transmit on 3.505 MHz
  example: dot dash dot, short long
  names: [morse, "blinking light"]
  parts: [letter]
  words:
    transmit: ["tx|send|submit|xmit|respond", "tune|set|dial|turn|go|use", "leave it on|at", "put in"]
  ignore: [
    "blinks|blinking|flashes|flashing|signal|signals|light|word|spells|code|sequence",
    "frequency|freq|mhz|megahertz|point|dot|decimal|answer", "from start|beginning|middle", "spells out",
    "after|up|down|again", "all way", "starts over", "button", "single", "last|final one|letter", "radio"]
