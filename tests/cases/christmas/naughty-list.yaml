title: Naughty List costs a card for each card destroyed
tags: [deed-triggers]
players:
  Ada:
    hand: [Two-For-One, Basic Unicorn x3]
    stable: [Naughty List, Yay]
  Bo:
    stable: [Narwhal, Rhinocorn]
moves:
  - Ada plays Two-For-One
  - Ada sacrifices Yay
expect:
  outcomes: 1
  always:
    - 1 card in Ada's hand; 0 cards in Bo's stable
