title: Can Trojan Unicorn steal a Unicorn that was Neighed?
answer: >-
  No. We read it as waiting until the played card is past the Neighs. A Neighed Unicorn goes to the
  discard pile, and Trojan Unicorn stays where it is.
tags: [deed-triggers, neighed]
authority: ours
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
