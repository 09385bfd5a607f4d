title: Extra Life cannot bring back a Baby, which is in the Nursery
tags: [baby]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Baby Pegacorn, Extra Life]
moves:
  - Ada plays Unicorn Poison
expect:
  always:
    - Baby Pegacorn in nursery
