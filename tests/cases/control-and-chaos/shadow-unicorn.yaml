title: >-
  Shadow Unicorn may discard one card to take a Unicorn that another player would sacrifice, or two
  to bring it
tags: [wider-replacements]
base: chaos
players:
  Ada:
    stable: [Sadistic Ritual, Weeniecorn]
  Bo:
    hand: [Yoink! x2]
    stable: [Shadow Unicorn]
phase: beginning
expect:
  outcomes: 3
  always:
    - 1 card in Ada's hand
  possible:
    - Weeniecorn in discard; 2 cards in Bo's hand
    - Weeniecorn in Bo's hand; Yoink! x1 in discard
    - Weeniecorn in Bo's stable; Yoink! x2 in discard
