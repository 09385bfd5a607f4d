title: Time-Shifting Unicorn costs two cards of any kind
tags: [ultimate-unicorns]
base: control
players:
  Ada:
    hand: [Time-Shifting Unicorn]
    stable: [Retribution, Brain Freeze]
  Bo: {}
moves:
  - Ada plays Time-Shifting Unicorn
expect:
  outcomes: 3
  always:
    - 1 card in Ada's stable; 2 cards in discard
