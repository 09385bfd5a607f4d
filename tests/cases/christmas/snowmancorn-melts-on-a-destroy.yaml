title: Friendly Snowmancorn is sacrificed when its owner destroys a card
tags: [deed-triggers]
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Friendly Snowmancorn]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Friendly Snowmancorn in discard; Narwhal in discard
