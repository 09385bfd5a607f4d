title: Lady Justice Unicorn may move a Unicorn from the fullest Stable to the emptiest
tags: [placed-players]
base: control
players:
  Ada:
    hand: [Lady Justice Unicorn]
    stable: [Raccoonicorn]
  Bo:
    stable: [Weeniecorn x3]
  Flo:
    stable: [Baby Pegacorn]
moves:
  - Ada plays Lady Justice Unicorn
expect:
  outcomes: 2
  always:
    - Ada has 2 unicorns
  possible:
    - Weeniecorn in Flo's stable; Bo has 2 unicorns
