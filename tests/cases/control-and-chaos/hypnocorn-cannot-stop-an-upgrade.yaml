title: Hypnocorn cannot stop an Upgrade's effect
tags: [stopping-effects]
base: control
players:
  Ada:
    hand: [Paranormal Affection]
  Bo:
    hand: [Weeniecorn]
    stable: [Hypnocorn]
moves:
  - Ada plays Paranormal Affection
  - Ada uses Paranormal Affection
expect:
  outcomes: 1
  always:
    - 2 cards in Ada's hand; Weeniecorn in Bo's hand
