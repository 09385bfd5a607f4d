title: Unicorn Caroler gets nothing for a Neigh on someone else's play
tags: [caroler]
players:
  Ada:
    hand: [Narwhal]
  Bo:
    hand: [Neigh, Yay]
  Flo:
    stable: [Unicorn Caroler]
moves:
  - Ada plays Narwhal
  - Bo plays Neigh
expect:
  outcomes: 1
  always:
    - Narwhal in discard; Yay in Bo's hand; 0 cards in Flo's hand
