title: Unicorn Butt Plug makes the hand limit 3
tags: [hand-limit]
players:
  Ada:
    hand: [unknown x6]
    stable: [Unicorn Butt Plug]
  Bo: {}
phase: end
expect:
  always:
    - 3 cards in Ada's hand
