title: The first edition's Ginormous Unicorn forbids Instants other than Neighs too
tags: [neigh-bans]
base: first-edition
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    hand: [Unicorn Net]
    stable: [Ginormous Unicorn, Narwhal]
moves:
  - Ada plays Unicorn Poison
  - Ada destroys Narwhal
expect:
  outcomes: 1
  always:
    - Narwhal in discard; Unicorn Net in Bo's hand; Bo has 2 unicorns
