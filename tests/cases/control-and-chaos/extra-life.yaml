title: Extra Life may be sacrificed to bring back the Unicorn just lost, and no other
tags: [whenever]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Weeniecorn, Extra Life]
discard: [Raccoonicorn]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 2
  always:
    - Raccoonicorn in discard
  possible:
    - Weeniecorn in Bo's stable; Extra Life in discard
    - Weeniecorn in discard; Extra Life in Bo's stable
