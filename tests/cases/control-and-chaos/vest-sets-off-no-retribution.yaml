title: A destroy that Bulletproof Vest prevents does not trigger Retribution
tags: [prevent]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Raccoonicorn]
  Bo:
    hand: [Bulletproof Vest]
    stable: [Weeniecorn, Retribution]
moves:
  - Ada plays Unicorn Poison
  - Bo plays Bulletproof Vest
expect:
  outcomes: 1
  always:
    - Raccoonicorn in Ada's stable; Weeniecorn in Bo's stable
