title: Extra Tail draws nothing in the Beginning phase
tags: [extra-draw]
base: first-edition
players:
  Ada:
    stable: [Narwhal, Extra Tail]
  Bo: {}
phase: beginning
moves:
  - Ada uses Extra Tail
expect:
  always:
    - 0 cards in Ada's hand
