title: Festive Flying Unicorn and Flying Krampuscorn go back to the hand
tags: [flyers]
players:
  Ada:
    hand: [Two-For-One]
    stable: [Festive Flying Unicorn]
  Bo:
    stable: [Flying Krampuscorn, Yay]
moves:
  - Ada plays Two-For-One
expect:
  outcomes: 1
  always:
    - Festive Flying Unicorn in Ada's hand; Flying Krampuscorn in Bo's hand
