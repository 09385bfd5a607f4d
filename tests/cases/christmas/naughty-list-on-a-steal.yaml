title: Naughty List costs a card for the steal in Unicorn Swap, and none for the move
tags: [deed-triggers]
players:
  Ada:
    hand: [Unicorn Swap, Basic Unicorn x3]
    stable: [Naughty List, Narwhal]
  Bo:
    stable: [Rhinocorn]
moves:
  - Ada plays Unicorn Swap
expect:
  outcomes: 1
  always:
    - 2 cards in Ada's hand; Rhinocorn in Ada's stable
