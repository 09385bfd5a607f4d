title: Trapped Chest turns another player's draw into a discard
tags: [prevent]
base: chaos
players:
  Ada:
    hand: [Yoink!]
  Bo:
    hand: [Trapped Chest]
phase: draw
deck: [Weeniecorn]
moves:
  - Bo plays Trapped Chest
expect:
  outcomes: 1
  always:
    - Yoink! in discard; Weeniecorn in deck; 0 cards in Ada's hand
