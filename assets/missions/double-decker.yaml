version: 1
name: Double decker
about: Twenty-one stages, long enough to move on from one queue to the next.
strikes: 4
widgets: 7
modules: [shoddy-chess]
pools:
  - count: 22
    from: [regular]
