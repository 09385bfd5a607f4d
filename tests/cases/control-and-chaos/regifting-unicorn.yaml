title: Regifting Unicorn may pass on one of its Stable's Downgrades
tags: [verbs]
base: control
players:
  Ada:
    hand: [Regifting Unicorn]
    stable: [Brain Freeze, Retribution]
  Bo: {}
moves:
  - Ada plays Regifting Unicorn
expect:
  outcomes: 2
  always:
    - Retribution in Ada's stable
  possible:
    - Brain Freeze in Bo's stable
