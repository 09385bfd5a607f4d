title: What does Lady Justice Unicorn do when two players tie for the most Unicorns?
answer: >-
  We let her owner pick either of the players who are level.
tags: [placed-players]
authority: ours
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
