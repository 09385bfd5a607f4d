title: Archangel Unicorn may add a card to the Draw phase
tags: [extra-draw]
base: control
players:
  Ada:
    stable: [Archangel Unicorn]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Archangel Unicorn
  - Ada draws
expect:
  always:
    - 3 cards in Ada's hand
