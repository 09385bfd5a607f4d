title: Where does a card go when Unwind and Rewind stops it?
answer: >-
  On top of the deck, so whoever draws next gets it. It never enters a Stable, and the play is
  spent.
tags: [cancelled-elsewhere]
authority: printed
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    hand: [Unwind and Rewind]
moves:
  - Ada plays Weeniecorn
  - Bo plays Unwind and Rewind
expect:
  outcomes: 1
  always:
    - Weeniecorn in deck; 0 cards in Ada's stable; 0 cards in Bo's hand
