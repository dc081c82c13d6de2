version: 1
name: Two bosses
about: Each solve brings a square and a digit.
strikes: 4
modules: [shoddy-chess, forget-me-not]
pools:
  - count: 13
    from: [all]
