title: Foxicorn may make any player trade their hand for three cards
tags: [and-then]
base: control
players:
  Ada:
    hand: [Foxicorn, unknown]
  Bo:
    hand: [unknown x5]
moves:
  - Ada plays Foxicorn
expect:
  outcomes: 3
  always:
    - 0 cards in discard
  possible:
    - 3 cards in Ada's hand; 5 cards in Bo's hand
    - 1 card in Ada's hand; 3 cards in Bo's hand
