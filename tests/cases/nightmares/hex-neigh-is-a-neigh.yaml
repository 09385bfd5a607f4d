title: Yay stops Hex Neigh
tags: [neigh-bans]
players:
  Ada:
    hand: [Narwhal]
    stable: [Yay]
  Bo:
    hand: [Hex Neigh]
moves:
  - Ada plays Narwhal
  - Bo plays Hex Neigh
expect:
  refused: neigh-bans
