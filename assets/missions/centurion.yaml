version: 1
name: Centurion
about: A king nearly always falls. Be ready with !!!.
strikes: 10
widgets: 10
modules: [shoddy-chess]
pools:
  - count: 100
    from: [regular]
