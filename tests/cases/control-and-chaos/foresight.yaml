title: Foresight may keep one of the top three cards in place of the Draw phase
tags: [skip-phase]
base: control
players:
  Ada:
    stable: [Foresight]
  Bo: {}
phase: beginning
deck: [Yoink!, Weeniecorn, Retribution]
moves:
  - Ada uses Foresight
expect:
  outcomes: 3
  always:
    - 1 card in Ada's hand; 0 cards in discard; next is Ada's action phase
  possible:
    - Retribution in Ada's hand; Yoink! in deck
