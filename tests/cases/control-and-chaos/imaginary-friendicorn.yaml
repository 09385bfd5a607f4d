title: With Imaginary Friendicorn and a Baby, six Unicorns win
tags: [own-goal]
base: control
players:
  Ada:
    hand: [Imaginary Friendicorn]
    stable: [Baby Pegacorn, Weeniecorn x3, Raccoonicorn x2]
  Bo: {}
moves:
  - Ada plays Imaginary Friendicorn
expect:
  always:
    - Ada wins; Ada has 6 unicorns
