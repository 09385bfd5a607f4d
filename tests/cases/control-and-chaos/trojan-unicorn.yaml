title: Trojan Unicorn may be sacrificed to steal a Unicorn that another player plays
tags: [deed-triggers]
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    stable: [Trojan Unicorn]
moves:
  - Ada plays Weeniecorn
expect:
  outcomes: 2
  possible:
    - Weeniecorn in Bo's stable; Trojan Unicorn in discard
    - Weeniecorn in Ada's stable; Trojan Unicorn in Bo's stable
