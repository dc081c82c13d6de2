version: 1
name: Double decker
about: Twenty-one stages. The queues start to run over.
strikes: 4
widgets: 7
modules: [shoddy-chess]
pools:
  - count: 22
    from: [regular]
