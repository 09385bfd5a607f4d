title: Wishing Well discards a card, then draws three
tags: [and-then]
base: control
players:
  Ada:
    hand: [Wishing Well, Yoink!]
  Bo: {}
moves:
  - Ada plays Wishing Well
expect:
  outcomes: 1
  always:
    - Yoink! in discard; 3 cards in Ada's hand
