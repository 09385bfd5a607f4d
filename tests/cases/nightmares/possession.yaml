title: Possession discards a card to steal any card
tags: [and-then]
players:
  Ada:
    hand: [Possession, Good Deal]
  Bo:
    stable: [Narwhal, Yay]
moves:
  - Ada plays Possession
expect:
  outcomes: 2
  always:
    - Good Deal in discard; 1 card in Ada's stable
  possible:
    - Yay in Ada's stable
