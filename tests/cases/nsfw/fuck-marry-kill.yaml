title: Fuck. Marry. Kill makes one player discard, gives a card to one, and destroys a Unicorn
tags: [and-then]
players:
  Ada:
    hand: [Fuck. Marry. Kill, Yay]
  Bo:
    hand: [Good Deal]
    stable: [Narwhal]
  Flo:
    hand: [Slowdown]
moves:
  - Ada plays Fuck. Marry. Kill
expect:
  outcomes: 4
  always:
    - Narwhal in discard; 0 cards in Ada's hand
  possible:
    - Good Deal in discard; Yay in Bo's hand
    - Slowdown in discard; Yay in Bo's hand
    - Good Deal in discard; Yay in Flo's hand
