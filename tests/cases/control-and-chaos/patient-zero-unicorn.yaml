title: Patient Zero Unicorn doubles its own owner's sacrifice too
tags: [wider-replacements]
base: control
players:
  Ada:
    hand: [Grow Up]
    stable: [Patient Zero Unicorn, Baby Pegacorn, Retribution]
  Bo: {}
moves:
  - Ada plays Grow Up
expect:
  always:
    - 1 card in Ada's stable
  possible:
    - Baby Pegacorn in nursery; Retribution in discard
