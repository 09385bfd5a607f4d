title: Rainbow Bridge must bring a Downgrade that it draws, and then draws once more
tags: [bring]
base: control
players:
  Ada:
    hand: [Rainbow Bridge]
  Bo: {}
deck: [Brain Freeze, Weeniecorn]
moves:
  - Ada plays Rainbow Bridge
expect:
  outcomes: 1
  always:
    - Brain Freeze in Ada's stable; Weeniecorn in Ada's hand
