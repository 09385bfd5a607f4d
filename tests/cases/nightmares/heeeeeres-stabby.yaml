title: Heeeeere's Stabby puts a card out of the game, even one that cannot be destroyed
tags: [exile]
players:
  Ada:
    hand: [Heeeeere's Stabby]
    stable: [Slowdown]
  Bo:
    stable: [Phantom Unicorn]
moves:
  - Ada plays Heeeeere's Stabby
expect:
  outcomes: 2
  always:
    - 1 card in discard
  possible:
    - 0 cards in Bo's stable
    - 0 cards in Ada's stable
