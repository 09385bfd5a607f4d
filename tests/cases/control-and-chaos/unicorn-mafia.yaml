title: Unicorn Mafia may discard two cards to sacrifice or destroy any card
tags: [modes]
base: control
players:
  Ada:
    hand: [Yoink! x2]
    stable: [Unicorn Mafia, Brain Freeze]
  Bo:
    stable: [Weeniecorn]
phase: beginning
expect:
  outcomes: 4
  possible:
    - Weeniecorn in discard; 0 cards in Ada's hand
    - Brain Freeze in discard; 0 cards in Ada's hand
