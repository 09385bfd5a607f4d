title: Gift Receipt moves a card to a player, and pulls from them
tags: [and-then]
players:
  Ada:
    hand: [Gift Receipt]
    stable: [Slowdown]
  Bo:
    hand: [Yay]
  Flo:
    hand: [Narwhal]
moves:
  - Ada plays Gift Receipt
expect:
  outcomes: 2
  possible:
    - Slowdown in Bo's stable; Yay in Ada's hand
    - Slowdown in Flo's stable; Narwhal in Ada's hand
