title: Do I keep the other cards that Prospecting turns up?
answer: >-
  No. They go to the discard pile. You stop at the first Unicorn, which comes into your Stable.
tags: [turn-up]
authority: printed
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
