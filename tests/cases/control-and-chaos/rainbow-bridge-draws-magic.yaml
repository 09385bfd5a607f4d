title: Rainbow Bridge stops at a Magic card
tags: [bring]
base: control
players:
  Ada:
    hand: [Rainbow Bridge]
  Bo: {}
deck: [Yoink!, Weeniecorn]
moves:
  - Ada plays Rainbow Bridge
expect:
  outcomes: 1
  always:
    - Yoink! in Ada's hand; Weeniecorn in deck
