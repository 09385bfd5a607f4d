title: Prospecting discards from the deck until it finds a Unicorn, and brings that
tags: [turn-up]
base: control
players:
  Ada:
    hand: [Prospecting]
  Bo: {}
deck: [Yoink!, Retribution, Weeniecorn, Raccoonicorn]
moves:
  - Ada plays Prospecting
expect:
  outcomes: 1
  always:
    - Yoink! in discard; Retribution in discard; Weeniecorn in Ada's stable; Raccoonicorn in deck
