title: Imitation brings a Basic Unicorn when another player plays a Unicorn, and stops nothing
tags: [other-instants, bring]
base: control
players:
  Ada:
    hand: [Raccoonicorn]
  Bo:
    hand: [Imitation, Weeniecorn]
moves:
  - Ada plays Raccoonicorn
  - Bo plays Imitation
expect:
  outcomes: 1
  always:
    - Raccoonicorn in Ada's stable; Weeniecorn in Bo's stable; Imitation in discard
