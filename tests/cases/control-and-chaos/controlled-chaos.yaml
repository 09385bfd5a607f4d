title: Controlled Chaos may discard two cards to destroy a Unicorn or search for one
tags: [modes]
base: control
players:
  Ada:
    hand: [Yoink! x2]
    stable: [Controlled Chaos]
  Bo:
    stable: [Weeniecorn]
phase: beginning
deck: [Raccoonicorn]
expect:
  outcomes: 3
  possible:
    - Weeniecorn in discard; 0 cards in Ada's hand
    - Weeniecorn in Bo's stable; Raccoonicorn in Ada's hand; 1 card in Ada's hand
