title: Procrastinating Shoppercorn may discard a card to keep one of the top three
tags: [pull-choose]
players:
  Ada:
    hand: [Procrastinating Shoppercorn, Slowdown]
  Bo: {}
deck: [Yay, Narwhal, Good Deal]
moves:
  - Ada plays Procrastinating Shoppercorn
expect:
  outcomes: 4
  always:
    - 1 card in Ada's hand
  possible:
    - Narwhal in Ada's hand; Slowdown in discard; Yay in discard; Good Deal in discard
    - Slowdown in Ada's hand; 0 cards in discard
