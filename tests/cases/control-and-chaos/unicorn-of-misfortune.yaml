title: >-
  Unicorn of Misfortune costs two cards, and makes the others discard as its owner's turn starts
tags: [ultimate-unicorns, beginning]
base: chaos
players:
  Ada:
    hand: [Unicorn of Misfortune, unknown x3]
  Bo: {}
until: moves
moves:
  - Ada plays Unicorn of Misfortune
  - Bo draws
  - Ada draws
expect:
  always:
    - 3 cards in Ada's hand; 1 card in Bo's hand; 3 cards in discard
