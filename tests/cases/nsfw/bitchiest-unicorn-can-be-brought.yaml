title: The Bitchiest Unicorn needs no Basic Unicorn when it is brought
tags: [entry-conditions]
players:
  Ada:
    hand: [Kiss of Life]
  Bo: {}
discard: [The Bitchiest Unicorn]
moves:
  - Ada plays Kiss of Life
expect:
  always:
    - The Bitchiest Unicorn in Ada's stable
