title: Sweet Old Ladycorn counts as two, and takes another card with her
tags: [effect-kinds]
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Sweet Old Ladycorn]
  Bo:
    stable: [Sweet Old Ladycorn, Yay]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Ada has 2 unicorns; 0 cards in Bo's stable; Yay in discard
