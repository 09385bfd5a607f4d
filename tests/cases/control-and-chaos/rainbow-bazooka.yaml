title: After Rainbow Bazooka, its player and its victim may each draw
tags: [others-may]
base: control
players:
  Ada:
    hand: [Rainbow Bazooka]
  Bo:
    stable: [Weeniecorn]
  Flo: {}
moves:
  - Ada plays Rainbow Bazooka
expect:
  outcomes: 4
  always:
    - Weeniecorn in discard; 0 cards in Flo's hand
  possible:
    - 1 card in Ada's hand; 1 card in Bo's hand
    - 0 cards in Ada's hand; 1 card in Bo's hand
