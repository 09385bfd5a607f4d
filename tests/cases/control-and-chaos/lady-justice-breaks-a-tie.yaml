title: The owner of Lady Justice Unicorn picks among Stables that are level
tags: [placed-players]
base: control
players:
  Ada:
    hand: [Lady Justice Unicorn]
  Bo:
    stable: [Weeniecorn x2]
  Flo:
    stable: [Raccoonicorn x2]
moves:
  - Ada plays Lady Justice Unicorn
  - Ada uses Lady Justice Unicorn
expect:
  outcomes: 2
  always:
    - Ada has 2 unicorns
  possible:
    - Weeniecorn in Ada's stable
    - Raccoonicorn in Ada's stable
