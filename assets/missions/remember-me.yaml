version: 1
name: Remember me
about: The second boss shows a digit at each solve. Write down all six.
modules: [forget-me-not]
pools:
  - count: 3
    from: [classic]
  - count: 3
    from: [community]
