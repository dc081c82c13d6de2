version: 1
name: One mistake
about: A full case with a needy module. The first strike explodes it.
strikes: 1
modules: [shoddy-chess]
pools:
  - count: 9
    from: [regular]
  - count: 1
    from: [needy]
