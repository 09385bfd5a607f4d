title: Golden Retrievercorn may fetch an Upgrade, and then the others may draw
tags: [search, others-may]
base: control
players:
  Ada:
    hand: [Golden Retrievercorn]
  Bo: {}
deck: [Retribution]
moves:
  - Ada plays Golden Retrievercorn
expect:
  outcomes: 3
  always:
    - 0 cards in Ada's hand
  possible:
    - Retribution in Ada's stable; 1 card in Bo's hand
  never:
    - Retribution in deck; 1 card in Bo's hand
