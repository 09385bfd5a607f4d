title: Epic Level Unicorn may destroy one more card, and that does not trigger it again
tags: [deed-triggers]
base: chaos
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Epic Level Unicorn]
  Bo:
    stable: [Weeniecorn x3]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 2
  possible:
    - Bo has 2 unicorns
    - Bo has 1 unicorn
