title: An effect that is put off happens in the End phase, though its card has gone
tags: [delayed-effects]
cards:
  Advance Payment:
    type: magic
    when played:
      draw: 3 cards
      and:
        at the end of the turn:
          discard: 2 cards
players:
  Ada:
    hand: [Advance Payment]
  Bo: {}
until: turn
moves:
  - Ada plays Advance Payment
expect:
  always:
    - 1 card in Ada's hand; 3 cards in discard; next is Bo
