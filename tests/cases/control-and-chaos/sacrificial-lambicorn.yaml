title: Sacrificial Lambicorn may be sacrificed to trade the hand for five cards
tags: [and-then]
base: control
players:
  Ada:
    hand: [Yoink!, Weeniecorn]
    stable: [Sacrificial Lambicorn]
  Bo: {}
phase: beginning
expect:
  outcomes: 2
  possible:
    - Sacrificial Lambicorn in discard; Yoink! in discard; Weeniecorn in discard; 5 cards in Ada's hand
