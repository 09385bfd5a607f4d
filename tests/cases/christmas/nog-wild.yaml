title: Nog Wild trades any number of cards, even none, and gives an extra turn
tags: [amounts, extra-turn]
players:
  Ada:
    hand: [Nog Wild, Yay, Slowdown]
  Bo: {}
until: turn
deck: [Narwhal, Good Deal]
moves:
  - Ada plays Nog Wild
expect:
  outcomes: 4
  always:
    - 2 cards in Ada's hand; next is Ada
  possible:
    - Narwhal in Ada's hand; Good Deal in Ada's hand
    - Yay in Ada's hand; Slowdown in Ada's hand
