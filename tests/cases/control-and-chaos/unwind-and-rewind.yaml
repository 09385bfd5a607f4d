title: Unwind and Rewind stops a card, and puts it on top of the deck
tags: [cancelled-elsewhere]
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    hand: [Unwind and Rewind]
until: moves
moves:
  - Ada plays Weeniecorn
  - Bo plays Unwind and Rewind
  - Bo plays Weeniecorn
expect:
  outcomes: 1
  always:
    - Weeniecorn in Bo's stable; 0 cards in Ada's stable; 0 cards in Bo's hand
