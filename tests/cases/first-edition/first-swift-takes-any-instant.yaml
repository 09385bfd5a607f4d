title: The first edition's Swift Flying Unicorn takes any Instant, not just a Neigh
tags: [card-types]
base: first-edition
players:
  Ada:
    hand: [Swift Flying Unicorn]
  Bo: {}
discard: [Unicorn Net, Neigh, Good Deal]
moves:
  - Ada plays Swift Flying Unicorn
expect:
  outcomes: 3
  always:
    - Good Deal in discard
  possible:
    - Unicorn Net in Ada's hand
    - Neigh in Ada's hand
