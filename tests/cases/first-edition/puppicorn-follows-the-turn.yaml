title: Puppicorn moves to each player as their turn begins
tags: [before-the-turn]
base: first-edition
players:
  Ada:
    stable: [Puppicorn]
  Bo: {}
  Flo: {}
until: moves
moves:
  - Ada draws
  - Bo draws
  - Flo draws
expect:
  outcomes: 1
  always:
    - Puppicorn in Flo's stable
