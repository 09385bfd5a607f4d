title: Patient Zero Unicorn takes only what there is
tags: [wider-replacements]
base: control
players:
  Ada:
    hand: [Grow Up]
    stable: [Baby Pegacorn]
  Bo:
    stable: [Patient Zero Unicorn]
deck: [Weeniecorn]
moves:
  - Ada plays Grow Up
expect:
  outcomes: 1
  always:
    - Baby Pegacorn in nursery; Weeniecorn in Ada's stable; 1 card in Ada's stable
