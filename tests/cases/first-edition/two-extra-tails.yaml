title: Two Extra Tails add two cards to the Draw phase
tags: [extra-draw]
base: first-edition
players:
  Ada:
    stable: [Narwhal, Extra Tail x2]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Extra Tail
  - Ada uses Extra Tail
  - Ada draws
expect:
  always:
    - 4 cards in Ada's hand
