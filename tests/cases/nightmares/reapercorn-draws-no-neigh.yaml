title: Jack the Reapercorn draws just once if the card is no Neigh
tags: [hidden]
players:
  Ada:
    hand: [Jack the Reapercorn]
  Bo: {}
deck: [Unicorn Net, Yay]
moves:
  - Ada plays Jack the Reapercorn
  - Ada uses Jack the Reapercorn
expect:
  outcomes: 1
  always:
    - Unicorn Net in Ada's hand; Yay in deck
