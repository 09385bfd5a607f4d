title: Yoink! steals an Upgrade or a Downgrade
tags: [verbs]
base: control
players:
  Ada:
    hand: [Yoink!]
  Bo:
    stable: [Weeniecorn, Retribution, Brain Freeze]
moves:
  - Ada plays Yoink!
expect:
  outcomes: 2
  possible:
    - Retribution in Ada's stable
    - Brain Freeze in Ada's stable
