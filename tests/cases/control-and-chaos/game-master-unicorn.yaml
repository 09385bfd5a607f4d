title: Game Master Unicorn adds a card to the Draw phase, and makes the hand limit 10
tags: [extra-draw, hand-limit]
base: control
players:
  Ada:
    hand: [unknown x8]
    stable: [Game Master Unicorn]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Game Master Unicorn
  - Ada draws
expect:
  always:
    - 10 cards in Ada's hand; 1 card in discard
