title: The first edition's Annoying Flying Unicorn can make its own player discard
tags: [targets]
base: first-edition
players:
  Ada:
    hand: [Annoying Flying Unicorn, Yay]
  Bo:
    hand: [Good Deal]
moves:
  - Ada plays Annoying Flying Unicorn
expect:
  outcomes: 3
  possible:
    - Yay in discard; Good Deal in Bo's hand
    - Yay in Ada's hand; Good Deal in discard
    - 0 cards in discard
