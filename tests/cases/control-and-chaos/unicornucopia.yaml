title: Unicornucopia draws up to its player's own hand limit, and the others may draw two
tags: [counted-amounts, hand-limit, others-may]
base: control
players:
  Ada:
    hand: [Unicornucopia, Yoink!]
    stable: [Game Master Unicorn]
  Bo: {}
moves:
  - Ada plays Unicornucopia
expect:
  outcomes: 2
  always:
    - 10 cards in Ada's hand
  possible:
    - 2 cards in Bo's hand
    - 0 cards in Bo's hand
