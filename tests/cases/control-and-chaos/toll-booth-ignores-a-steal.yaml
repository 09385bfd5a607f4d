title: Toll Booth costs nothing for a Unicorn that is stolen
tags: [deed-triggers]
base: chaos
players:
  Ada:
    hand: [Unicorn Trap, Yoink!]
    stable: [Toll Booth]
  Bo:
    stable: [Weeniecorn]
moves:
  - Ada plays Unicorn Trap
expect:
  outcomes: 1
  always:
    - Yoink! in Ada's hand; Weeniecorn in Ada's stable
