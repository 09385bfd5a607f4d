title: Unicorgy draws a card for each Basic Unicorn in its player's Stable
tags: [amounts]
players:
  Ada:
    hand: [Unicorgy]
    stable: [Basic Unicorn, Narwhal, Rhinocorn]
  Bo:
    stable: [Basic Unicorn]
moves:
  - Ada plays Unicorgy
expect:
  always:
    - 2 cards in Ada's hand
