version: 1
name: The long night
about: Forty-five stages of both bosses, among modules of every kind.
strikes: 6
widgets: 8
modules: [shoddy-chess, forget-me-not]
pools:
  - count: 45
    from: [all]
