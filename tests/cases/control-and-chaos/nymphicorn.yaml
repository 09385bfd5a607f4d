title: Nymphicorn costs a card of each player with no Magical Unicorn
tags: [beginning]
base: control
players:
  Ada:
    hand: [Yoink!]
    stable: [Nymphicorn]
  Bo:
    hand: [Wishing Well]
    stable: [Weeniecorn]
  Flo:
    hand: [Retribution]
    stable: [Spy Unicorn]
phase: beginning
expect:
  outcomes: 1
  always:
    - Wishing Well in discard; 1 card in discard
