version: 1
name: First bomb
about: Three simple modules, and time to read the manual.
time: "8:00"
front_only: true
modules: [wires, button, keypad]
