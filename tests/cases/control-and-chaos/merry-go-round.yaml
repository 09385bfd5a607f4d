title: Merry-Go-Round passes every hand to the left at once
tags: [placed-players]
base: control
players:
  Ada:
    hand: [Merry-Go-Round, Yoink!]
  Bo:
    hand: [Weeniecorn x2]
  Flo: {}
moves:
  - Ada plays Merry-Go-Round
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand; Yoink! in Bo's hand; 1 card in Bo's hand; Weeniecorn x2 in Flo's hand
