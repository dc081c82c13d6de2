version: 1
name: New faces
about: Five modules from the community, and no boss.
pools:
  - count: 5
    from: [switches, text-field, bulb, wire-placement, combination-lock, blind-alley, connection-check, colour-flash]
