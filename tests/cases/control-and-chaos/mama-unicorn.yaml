title: Mama Unicorn may discard a card to bring a Baby
tags: [and-then]
base: control
players:
  Ada:
    hand: [Mama Unicorn, Yoink!]
  Bo: {}
nursery: [Baby Pegacorn]
moves:
  - Ada plays Mama Unicorn
expect:
  outcomes: 2
  possible:
    - Baby Pegacorn in Ada's stable; Yoink! in discard
    - Baby Pegacorn in nursery; Yoink! in Ada's hand
