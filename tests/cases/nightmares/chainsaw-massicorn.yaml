title: Chainsaw Massicorn may draw a card for each Basic Unicorn in its Stable
tags: [amounts]
players:
  Ada:
    hand: [Chainsaw Massicorn]
    stable: [Basic Unicorn, Narwhal, Baby Unicorn]
  Bo:
    stable: [Basic Unicorn]
moves:
  - Ada plays Chainsaw Massicorn
expect:
  outcomes: 2
  possible:
    - 2 cards in Ada's hand
    - 0 cards in Ada's hand
