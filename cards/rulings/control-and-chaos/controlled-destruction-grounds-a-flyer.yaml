title: Does a Flying Unicorn come back if Controlled Destruction destroys it?
answer: >-
  No. The destroyed card triggers none of its own effects, so it stays in the discard pile.
tags: [silently, flyers]
authority: printed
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
