title: Temporal Paradox returns a card from any Stable, and draws
tags: [verbs]
base: control
players:
  Ada:
    hand: [Temporal Paradox]
    stable: [Brain Freeze]
  Bo:
    stable: [Weeniecorn]
deck: [Yoink!]
moves:
  - Ada plays Temporal Paradox
expect:
  outcomes: 2
  always:
    - Yoink! in Ada's hand
  possible:
    - Brain Freeze in Ada's hand
    - Weeniecorn in Bo's hand
