title: Hell Neigh! and Neigh, Bitch! are Neighs
tags: [neigh]
players:
  Ada:
    hand: [Narwhal, "Neigh, Bitch!"]
  Bo:
    hand: [Hell Neigh!]
moves:
  - Ada plays Narwhal
  - Bo plays Hell Neigh!
  - Ada plays Neigh, Bitch!
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable; 2 cards in discard
