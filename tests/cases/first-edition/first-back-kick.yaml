title: The first edition's Back Kick reaches its player's own Stable
tags: [targets]
base: first-edition
players:
  Ada:
    hand: [Back Kick, Yay]
    stable: [Nanny Cam]
  Bo: {}
moves:
  - Ada plays Back Kick
expect:
  outcomes: 2
  always:
    - 0 cards in Ada's stable; 1 card in Ada's hand
  possible:
    - Nanny Cam in Ada's hand; Yay in discard
