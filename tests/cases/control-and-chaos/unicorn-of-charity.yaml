title: Unicorn of Charity adds a card to the Draw phase, and the others may draw
tags: [extra-draw, others-may]
base: control
players:
  Ada:
    stable: [Unicorn of Charity]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Unicorn of Charity
  - Ada draws
expect:
  outcomes: 2
  always:
    - 3 cards in Ada's hand
  possible:
    - 1 card in Bo's hand
    - 0 cards in Bo's hand
