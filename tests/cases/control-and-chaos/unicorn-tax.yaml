title: Unicorn Tax costs one card for a draw of three
tags: [whenever]
base: control
players:
  Ada:
    hand: [Wishing Well, Yoink!]
    stable: [Unicorn Tax]
  Bo: {}
moves:
  - Ada plays Wishing Well
expect:
  always:
    - 2 cards in Ada's hand
