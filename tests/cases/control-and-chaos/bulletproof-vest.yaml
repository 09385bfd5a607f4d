title: Bulletproof Vest draws a card in place of a destroy in its player's Stable
tags: [prevent]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    hand: [Bulletproof Vest]
    stable: [Weeniecorn]
  Flo:
    hand: [Bulletproof Vest]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 2
  always:
    - Bulletproof Vest in Flo's hand; 0 cards in Ada's hand
  possible:
    - Weeniecorn in Bo's stable; Bulletproof Vest in discard; 1 card in Bo's hand
    - Weeniecorn in discard
