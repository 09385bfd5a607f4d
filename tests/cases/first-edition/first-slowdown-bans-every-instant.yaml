title: The first edition's Slowdown forbids Instants other than Neighs too
tags: [neigh-bans]
base: first-edition
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    hand: [Unicorn Net, Neigh]
    stable: [Slowdown, Narwhal]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Narwhal in discard; 2 cards in Bo's hand
