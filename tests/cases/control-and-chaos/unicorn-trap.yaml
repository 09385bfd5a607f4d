title: Unicorn Trap steals a Unicorn
tags: [verbs]
base: control
players:
  Ada:
    hand: [Unicorn Trap]
  Bo:
    stable: [Weeniecorn, Retribution]
moves:
  - Ada plays Unicorn Trap
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable
