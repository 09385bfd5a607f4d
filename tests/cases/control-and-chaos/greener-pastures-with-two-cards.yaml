title: With too few cards to discard, Greener Pastures takes a Unicorn
tags: [if-you-do-not]
base: control
players:
  Ada:
    hand: [Yoink! x2]
    stable: [Greener Pastures, Weeniecorn]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - Greener Pastures in Ada's stable; Weeniecorn in Bo's stable; 2 cards in Ada's hand
