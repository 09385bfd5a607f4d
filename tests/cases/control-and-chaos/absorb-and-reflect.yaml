title: Absorb and Reflect stops a Magic card, and plays it for its own player
tags: [cancelled-elsewhere, play-in-effect]
base: chaos
players:
  Ada:
    hand: [Unicorn Trap]
    stable: [Raccoonicorn]
  Bo:
    hand: [Absorb and Reflect]
    stable: [Weeniecorn]
moves:
  - Ada plays Unicorn Trap
  - Bo plays Absorb and Reflect
expect:
  outcomes: 1
  always:
    - Bo has 2 unicorns; Ada has 0 unicorns; Unicorn Trap in discard; Absorb and Reflect in discard
