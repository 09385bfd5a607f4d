title: Not-So-Secret Santacorn keeps one of the top two cards, and gives away the other
tags: [pull-choose]
players:
  Ada:
    hand: [Not-So-Secret Santacorn]
  Bo: {}
  Flo: {}
deck: [Yay, Narwhal, Good Deal]
moves:
  - Ada plays Not-So-Secret Santacorn
expect:
  outcomes: 5
  always:
    - Good Deal in deck
  possible:
    - Yay in Ada's hand; Narwhal in Flo's hand
    - Narwhal in Ada's hand; Yay in Bo's hand
