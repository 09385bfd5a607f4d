title: Glass Half Full may fetch an Upgrade when a Downgrade enters
tags: [whenever, search]
base: control
players:
  Ada:
    hand: [Brain Freeze]
  Bo:
    stable: [Glass Half Full]
deck: [Retribution]
moves:
  - Ada plays Brain Freeze into Bo's stable
expect:
  outcomes: 2
  possible:
    - Retribution in Bo's stable
