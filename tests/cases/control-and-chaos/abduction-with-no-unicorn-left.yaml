title: Unicorn Abduction is sacrificed as soon as its Stable has no Unicorn
tags: [effect-kinds]
base: control
players:
  Ada:
    hand: [Unicorn Trap]
  Bo:
    stable: [Unicorn Abduction, Weeniecorn]
moves:
  - Ada plays Unicorn Trap
expect:
  outcomes: 1
  always:
    - Unicorn Abduction in discard
