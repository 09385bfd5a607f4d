title: Fortune Teller Unicorn may discard any of the top three cards
tags: [hidden]
base: control
players:
  Ada:
    hand: [Fortune Teller Unicorn]
  Bo: {}
deck: [Yoink!, Weeniecorn, Retribution, Raccoonicorn]
moves:
  - Ada plays Fortune Teller Unicorn
expect:
  outcomes: 8
  always:
    - 0 cards in Ada's hand; Raccoonicorn in deck
  possible:
    - 3 cards in discard
    - Weeniecorn in discard; 1 card in discard
