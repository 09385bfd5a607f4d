title: Trojan Unicorn gets nothing from a Unicorn that is Neighed
tags: [deed-triggers, neighed]
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    hand: [Neigh]
    stable: [Trojan Unicorn]
moves:
  - Ada plays Weeniecorn
  - Bo plays Neigh
expect:
  outcomes: 1
  always:
    - Weeniecorn in discard; Trojan Unicorn in Bo's stable
