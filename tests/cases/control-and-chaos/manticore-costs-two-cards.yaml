title: Manticore Unicorn costs two cards of any kind
tags: [ultimate-unicorns]
base: chaos
players:
  Ada:
    hand: [Manticore Unicorn]
    stable: [Retribution, Brain Freeze]
  Bo: {}
moves:
  - Ada plays Manticore Unicorn
expect:
  outcomes: 3
  always:
    - 1 card in Ada's stable; 2 cards in discard
