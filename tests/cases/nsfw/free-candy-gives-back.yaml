title: When Free Candy Unicorn leaves, the Baby goes home
tags: [loans]
players:
  Ada:
    hand: [Free Candy Unicorn]
  Bo:
    hand: [Unicorn Poison]
    stable: [Baby Narwhal]
until: moves
moves:
  - Ada plays Free Candy Unicorn
  - Bo plays Unicorn Poison
  - Bo destroys Free Candy Unicorn
expect:
  outcomes: 1
  always:
    - Baby Narwhal in Bo's stable; 0 cards in Ada's stable
