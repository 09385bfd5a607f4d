title: Grow Up trades a Baby for a Unicorn from the deck
tags: [search, baby]
base: control
players:
  Ada:
    hand: [Grow Up]
    stable: [Baby Pegacorn, Weeniecorn]
  Bo: {}
deck: [Yoink!, Raccoonicorn]
moves:
  - Ada plays Grow Up
expect:
  outcomes: 1
  always:
    - Baby Pegacorn in nursery; Raccoonicorn in Ada's stable; Weeniecorn in Ada's stable
