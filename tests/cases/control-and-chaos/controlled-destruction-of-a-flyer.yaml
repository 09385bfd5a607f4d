title: A Flying Unicorn that Controlled Destruction destroys does not come back
tags: [silently, flyers]
base: control
players:
  Ada:
    hand: [Controlled Destruction]
  Bo:
    stable: [Greedy Flying Unicorn]
moves:
  - Ada plays Controlled Destruction
expect:
  outcomes: 1
  always:
    - Greedy Flying Unicorn in discard
