title: Quid Pro Quo draws four cards and discards four
tags: [and-then]
base: control
players:
  Ada:
    hand: [Quid Pro Quo, Yoink!]
  Bo: {}
moves:
  - Ada plays Quid Pro Quo
expect:
  outcomes: 2
  always:
    - 1 card in Ada's hand; 5 cards in discard
