title: Neigh, Motherfucker! also makes the player whom it stops discard
tags: [neigh-riders]
players:
  Ada:
    hand: [Narwhal, Yay]
  Bo:
    hand: ["Neigh, Motherfucker!"]
moves:
  - Ada plays Narwhal
  - Bo plays Neigh, Motherfucker!
expect:
  outcomes: 1
  always:
    - Narwhal in discard; Yay in discard
