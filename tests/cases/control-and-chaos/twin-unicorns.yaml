title: Twin Unicorns counts as one, and may discard a card for a second play
tags: [action]
base: control
players:
  Ada:
    hand: [Yoink!, Weeniecorn, Raccoonicorn]
    stable: [Twin Unicorns]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Twin Unicorns
  - Ada discards Yoink!
  - Ada plays Weeniecorn
  - Ada plays Raccoonicorn
expect:
  outcomes: 1
  always:
    - Ada has 3 unicorns; Yoink! in discard
