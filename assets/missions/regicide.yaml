version: 1
name: Regicide
about: Forty-five stages. Sometimes a king is captured.
strikes: 6
widgets: 8
modules: [shoddy-chess]
pools:
  - count: 46
    from: [regular]
