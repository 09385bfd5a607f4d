title: Imaginary Friendicorn does nothing without a Baby
tags: [own-goal]
base: control
players:
  Ada:
    hand: [Imaginary Friendicorn]
    stable: [Weeniecorn x3, Raccoonicorn x3]
  Bo:
    stable: [Baby Pegacorn]
moves:
  - Ada plays Imaginary Friendicorn
expect:
  always:
    - game goes on
