title: Hex Neigh puts the card that it stops out of the game
tags: [cancelled-elsewhere, exile, neigh]
players:
  Ada:
    hand: [Narwhal]
  Bo:
    hand: [Hex Neigh]
moves:
  - Ada plays Narwhal
  - Bo plays Hex Neigh
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's stable; 0 cards in Ada's hand; Hex Neigh in discard; 1 card in discard
