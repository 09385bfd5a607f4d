title: Can I use Controlled Destruction on a Downgrade in my own Stable?
answer: >-
  Yes. It reaches any player's Stable, which we take to include yours. That is a destroy, and no
  sacrifice.
tags: [destroy-own]
authority: ours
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
