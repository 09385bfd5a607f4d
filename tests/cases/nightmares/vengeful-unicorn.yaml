title: Vengeful Unicorn may sacrifice a Basic Unicorn to draw three cards
tags: [and-then]
players:
  Ada:
    hand: [Vengeful Unicorn]
    stable: [Narwhal, Baby Unicorn]
  Bo: {}
moves:
  - Ada plays Vengeful Unicorn
expect:
  outcomes: 2
  possible:
    - Narwhal in discard; 3 cards in Ada's hand
    - Narwhal in Ada's stable; 0 cards in Ada's hand
