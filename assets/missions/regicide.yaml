version: 1
name: Regicide
about: Forty-five stages. Now and then a king falls.
strikes: 6
widgets: 8
modules: [shoddy-chess]
pools:
  - count: 46
    from: [regular]
