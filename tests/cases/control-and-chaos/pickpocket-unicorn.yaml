title: Pickpocket Unicorn may pull a card as it leaves, for the player who loses it
tags: [enter-leave]
base: control
players:
  Ada:
    hand: [Unicorn Trap, Yoink!]
  Bo:
    stable: [Pickpocket Unicorn]
moves:
  - Ada plays Unicorn Trap
expect:
  outcomes: 2
  always:
    - Pickpocket Unicorn in Ada's stable
  possible:
    - Yoink! in Bo's hand
