title: Can I get rid of Greener Pastures with only two cards to discard?
answer: >-
  No. We let you take the offer only if you can discard all three. With fewer you keep your hand and
  Greener Pastures, and give up a Unicorn.
tags: [if-you-do-not]
authority: ours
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
