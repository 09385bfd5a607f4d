title: Greener Pastures costs three cards to be rid of, or else a Unicorn
tags: [if-you-do-not]
base: control
players:
  Ada:
    hand: [Yoink! x3]
    stable: [Greener Pastures, Weeniecorn]
  Bo: {}
phase: beginning
expect:
  outcomes: 2
  possible:
    - Greener Pastures in discard; Weeniecorn in Ada's stable; 0 cards in Ada's hand
    - Greener Pastures in Ada's stable; Weeniecorn in Bo's stable; 3 cards in Ada's hand
