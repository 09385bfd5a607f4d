title: Black Hole trades a Magical Unicorn for a Basic one from the deck
tags: [search]
base: control
players:
  Ada:
    stable: [Black Hole, Spy Unicorn, Baby Pegacorn]
  Bo: {}
phase: beginning
deck: [Foxicorn, Weeniecorn]
expect:
  outcomes: 1
  always:
    - Spy Unicorn in discard; Weeniecorn in Ada's stable
