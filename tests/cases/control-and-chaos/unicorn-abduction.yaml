title: Unicorn Abduction shuffles a Unicorn into the deck, then draws
tags: [send, and-then]
base: control
players:
  Ada:
    stable: [Unicorn Abduction, Weeniecorn x2]
  Bo: {}
phase: beginning
expect:
  always:
    - Ada has 1 unicorn; 1 card in Ada's hand; 0 cards in discard; Unicorn Abduction in Ada's stable
  possible:
    - Weeniecorn in Ada's hand
    - Weeniecorn in deck
