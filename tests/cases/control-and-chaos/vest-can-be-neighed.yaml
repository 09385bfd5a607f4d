title: Bulletproof Vest can be Neighed
tags: [prevent, other-instants]
base: control
players:
  Ada:
    hand: [Unicorn Poison, Neigh]
  Bo:
    hand: [Bulletproof Vest]
    stable: [Weeniecorn]
moves:
  - Ada plays Unicorn Poison
  - Bo plays Bulletproof Vest
  - Ada plays Neigh
expect:
  outcomes: 1
  always:
    - Weeniecorn in discard; 0 cards in Bo's hand
