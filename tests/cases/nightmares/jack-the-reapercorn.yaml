title: Jack the Reapercorn may show a drawn Neigh to draw again
tags: [hidden]
players:
  Ada:
    hand: [Jack the Reapercorn]
  Bo: {}
deck: [Neigh, Super Neigh, Yay]
moves:
  - Ada plays Jack the Reapercorn
expect:
  outcomes: 3
  always:
    - Yay in deck
  possible:
    - Neigh in Ada's hand; Super Neigh in Ada's hand
    - Neigh in Ada's hand; Super Neigh in deck
