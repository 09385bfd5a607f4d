title: Wrecking Ball Unicorn cannot be Neighed
tags: [neigh-bans]
base: control
players:
  Ada:
    hand: [Wrecking Ball Unicorn]
  Bo:
    hand: [Neigh, Super Neigh]
moves:
  - Ada plays Wrecking Ball Unicorn
expect:
  outcomes: 1
  always:
    - Wrecking Ball Unicorn in Ada's stable
