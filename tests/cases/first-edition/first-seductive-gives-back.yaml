title: When the first edition's Seductive Unicorn leaves, what it stole goes home
tags: [loans]
base: first-edition
players:
  Ada:
    hand: [Seductive Unicorn]
  Bo:
    hand: [Unicorn Poison]
    stable: [Narwhal]
until: moves
moves:
  - Ada plays Seductive Unicorn
  - Bo plays Unicorn Poison
  - Bo destroys Seductive Unicorn
expect:
  outcomes: 1
  always:
    - Narwhal in Bo's stable; 0 cards in Ada's stable
