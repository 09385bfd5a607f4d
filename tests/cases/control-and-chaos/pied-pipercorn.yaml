title: Pied Pipercorn may discard a card to take a Baby that another player would bring
tags: [prevent, stable-answers]
base: control
players:
  Ada:
    hand: [Mama Unicorn, Yoink!]
  Bo:
    hand: [Wishing Well]
    stable: [Pied Pipercorn]
nursery: [Baby Pegacorn]
moves:
  - Ada plays Mama Unicorn
  - Ada uses Mama Unicorn
expect:
  outcomes: 2
  always:
    - Yoink! in discard
  possible:
    - Baby Pegacorn in Bo's stable; Wishing Well in discard
    - Baby Pegacorn in Ada's stable; Wishing Well in Bo's hand
