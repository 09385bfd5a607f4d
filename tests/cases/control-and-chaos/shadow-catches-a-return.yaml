title: Shadow Unicorn also catches a Unicorn that would be returned to a hand
tags: [wider-replacements]
base: chaos
players:
  Ada:
    hand: [Temporal Paradox]
    stable: [Weeniecorn]
  Bo:
    hand: [Yoink!]
    stable: [Shadow Unicorn]
moves:
  - Ada plays Temporal Paradox
  - Ada picks Weeniecorn
expect:
  outcomes: 2
  possible:
    - Weeniecorn in Ada's hand
    - Weeniecorn in Bo's hand; Yoink! in discard
