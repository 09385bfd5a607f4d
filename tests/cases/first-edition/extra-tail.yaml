title: Extra Tail may add a card to the Draw phase
tags: [extra-draw]
base: first-edition
players:
  Ada:
    stable: [Narwhal, Extra Tail]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Extra Tail
  - Ada draws
expect:
  outcomes: 1
  always:
    - 3 cards in Ada's hand
