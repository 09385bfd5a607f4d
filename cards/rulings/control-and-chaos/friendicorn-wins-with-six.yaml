title: Can I win with six Unicorns if I have Imaginary Friendicorn?
answer: >-
  Yes, if a Baby Unicorn is in your Stable. You then need one Unicorn fewer, so six will do where
  the goal is seven.
tags: [own-goal]
authority: printed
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
