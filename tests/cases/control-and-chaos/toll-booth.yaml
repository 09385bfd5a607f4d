title: Toll Booth costs a card when its owner plays a Unicorn, into any Stable
tags: [deed-triggers]
base: chaos
players:
  Ada:
    hand: [Weeniecorn, Yoink!]
    stable: [Toll Booth]
  Bo:
    hand: [Raccoonicorn]
moves:
  - Ada plays Weeniecorn into Bo's stable
expect:
  outcomes: 1
  always:
    - Yoink! in discard; Raccoonicorn in Bo's hand
