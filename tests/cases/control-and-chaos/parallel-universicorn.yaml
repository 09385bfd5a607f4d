title: >-
  With Parallel Universicorn about, a player under the hand limit may draw in place of a discard
tags: [wider-replacements]
base: control
players:
  Ada:
    hand: [Wishing Well, Weeniecorn]
  Bo:
    stable: [Parallel Universicorn]
moves:
  - Ada plays Wishing Well
expect:
  outcomes: 2
  possible:
    - Weeniecorn in Ada's hand; 5 cards in Ada's hand
    - Weeniecorn in discard; 3 cards in Ada's hand
