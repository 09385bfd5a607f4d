title: Controlled Destruction reaches its player's own Stable
tags: [destroy-own]
base: control
players:
  Ada:
    hand: [Controlled Destruction]
    stable: [Unicorn Tax]
  Bo: {}
moves:
  - Ada plays Controlled Destruction
expect:
  outcomes: 1
  always:
    - Unicorn Tax in discard
