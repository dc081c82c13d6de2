version: 1
name: One mistake
about: A full case, a needy module, and no second chance.
strikes: 1
modules: [shoddy-chess]
pools:
  - count: 9
    from: [regular]
  - count: 1
    from: [needy]
