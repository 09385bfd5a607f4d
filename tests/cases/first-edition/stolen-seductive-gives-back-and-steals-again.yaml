title: A stolen Seductive Unicorn sends her catch home, and borrows anew for the thief
tags: [loans, enter-leave]
base: first-edition
players:
  Ada:
    hand: [Seductive Unicorn]
  Bo:
    hand: [Unicorn Trap]
    stable: [Narwhal]
  Flo:
    stable: [Rhinocorn]
until: moves
moves:
  - Ada plays Seductive Unicorn
  - Ada steals Narwhal
  - Bo plays Unicorn Trap
  - Bo steals Seductive Unicorn
  - Bo steals Rhinocorn
expect:
  always:
    - Narwhal in Bo's stable; Seductive Unicorn in Bo's stable; Rhinocorn in Bo's stable
    - 0 cards in Ada's stable
