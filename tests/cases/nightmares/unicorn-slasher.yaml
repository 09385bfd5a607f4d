title: Unicorn Slasher may discard a card to put any card out of the game
tags: [exile]
players:
  Ada:
    hand: [Unicorn Slasher, Yay]
    stable: [Slowdown]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays Unicorn Slasher
expect:
  outcomes: 4
  always:
    - Narwhal not in discard; Slowdown not in discard
  possible:
    - Yay in discard; 0 cards in Bo's stable
    - Yay in discard; Slowdown not in Ada's stable
