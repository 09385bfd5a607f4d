title: Unicorns Forever can fetch a Unicorn that was in the discard pile
tags: [search, others-may]
base: control
players:
  Ada:
    hand: [Unicorns Forever]
  Bo: {}
discard: [Weeniecorn]
moves:
  - Ada plays Unicorns Forever
expect:
  outcomes: 2
  always:
    - Weeniecorn in Ada's stable; 0 cards in Ada's hand
  possible:
    - 1 card in Bo's hand
