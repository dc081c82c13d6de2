version: 1
name: Centurion
about: Ninety-nine stages. A king is nearly always captured, so be ready to press !!!.
strikes: 10
widgets: 10
modules: [shoddy-chess]
pools:
  - count: 100
    from: [regular]
