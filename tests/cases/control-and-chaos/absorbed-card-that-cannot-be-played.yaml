title: A Magic card that Absorb and Reflect takes stays in the hand if it cannot be played
tags: [cancelled-elsewhere]
base: chaos
players:
  Ada:
    hand: [Unicorn Trap]
  Bo:
    hand: [Absorb and Reflect]
    stable: [Weeniecorn]
moves:
  - Ada plays Unicorn Trap
  - Bo plays Absorb and Reflect
expect:
  outcomes: 1
  always:
    - Unicorn Trap in Bo's hand; Weeniecorn in Bo's stable
