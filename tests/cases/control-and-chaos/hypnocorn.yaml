title: Hypnocorn may discard a card to stop another player's Unicorn effect
tags: [stopping-effects]
base: control
players:
  Ada:
    hand: [Greedy Flying Unicorn]
  Bo:
    hand: [Weeniecorn]
    stable: [Hypnocorn]
moves:
  - Ada plays Greedy Flying Unicorn
expect:
  outcomes: 2
  always:
    - Greedy Flying Unicorn in Ada's stable
  possible:
    - Weeniecorn in discard; 0 cards in Ada's hand
    - Weeniecorn in Bo's hand; 1 card in Ada's hand
