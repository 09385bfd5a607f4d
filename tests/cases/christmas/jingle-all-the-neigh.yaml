title: Jingle All the Neigh stops a card, and its player may draw
tags: [neigh-riders]
players:
  Ada:
    hand: [Narwhal]
  Bo:
    hand: [Jingle All the Neigh]
moves:
  - Ada plays Narwhal
  - Bo plays Jingle All the Neigh
expect:
  outcomes: 2
  always:
    - Narwhal in discard; 0 cards in Ada's hand
  possible:
    - 1 card in Bo's hand
