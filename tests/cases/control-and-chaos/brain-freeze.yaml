title: Brain Freeze forbids every Instant
tags: [neigh-bans]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    hand: [Neigh, Unicorn Net]
    stable: [Weeniecorn, Brain Freeze]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Weeniecorn in discard; 2 cards in Bo's hand
