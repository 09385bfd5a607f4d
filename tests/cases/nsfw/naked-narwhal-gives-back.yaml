title: When Naked Narwhal leaves, the Basic Unicorn goes home
tags: [loans]
players:
  Ada:
    hand: [Naked Narwhal]
  Bo:
    hand: [Unicorn Poison]
    stable: [Basic Unicorn]
until: moves
moves:
  - Ada plays Naked Narwhal
  - Bo plays Unicorn Poison
  - Bo destroys Naked Narwhal
expect:
  outcomes: 1
  always:
    - Basic Unicorn in Bo's stable; 0 cards in Ada's stable
