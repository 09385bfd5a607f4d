title: Does Retribution trigger if Bulletproof Vest saves my Unicorn?
answer: >-
  No. You draw a card in place of the destroy. Nothing is destroyed, so Retribution has nothing to
  answer.
tags: [prevent]
authority: printed
base: control
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Raccoonicorn]
  Bo:
    hand: [Bulletproof Vest]
    stable: [Weeniecorn, Retribution]
moves:
  - Ada plays Unicorn Poison
  - Bo plays Bulletproof Vest
expect:
  outcomes: 1
  always:
    - Raccoonicorn in Ada's stable; Weeniecorn in Bo's stable
