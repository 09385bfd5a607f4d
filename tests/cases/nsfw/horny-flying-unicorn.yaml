title: Horny Flying Unicorn may take a Neigh, and no other Instant
tags: [card-types]
players:
  Ada:
    hand: [Horny Flying Unicorn]
  Bo: {}
discard: [Neigh, Unicorn Net]
moves:
  - Ada plays Horny Flying Unicorn
expect:
  outcomes: 2
  always:
    - Unicorn Net in discard
  possible:
    - Neigh in Ada's hand
