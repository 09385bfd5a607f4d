title: Dancing Clownicorn may discard two cards to return one from each other Stable
tags: [and-then]
players:
  Ada:
    hand: [Dancing Clownicorn, Basic Unicorn x2]
  Bo:
    stable: [Narwhal]
  Flo:
    stable: [Yay]
moves:
  - Ada plays Dancing Clownicorn
expect:
  outcomes: 2
  always:
    - Dancing Clownicorn in Ada's stable
  possible:
    - Narwhal in Bo's hand; Yay in Flo's hand; 0 cards in Ada's hand
