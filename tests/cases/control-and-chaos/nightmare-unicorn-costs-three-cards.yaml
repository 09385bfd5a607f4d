title: Nightmare Unicorn costs three cards of any kind
tags: [ultimate-unicorns]
base: chaos
players:
  Ada:
    hand: [Nightmare Unicorn]
    stable: [Retribution, Brain Freeze, Weeniecorn]
  Bo: {}
moves:
  - Ada plays Nightmare Unicorn
expect:
  outcomes: 4
  always:
    - 1 card in Ada's stable; 3 cards in discard
