title: The first edition's Blinding Light stops an enter effect
tags: [blank-triggers]
base: first-edition
players:
  Ada:
    hand: [Greedy Flying Unicorn]
    stable: [Blinding Light]
  Bo: {}
moves:
  - Ada plays Greedy Flying Unicorn
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand; Greedy Flying Unicorn in Ada's stable
