title: Time Rift makes a Stable's cards enter again, but its Babies stay in the Nursery
tags: [counted-amounts, enter-leave, baby]
base: control
players:
  Ada:
    hand: [Time Rift]
    stable: [Greedy Flying Unicorn, Retribution, Baby Pegacorn]
  Bo: {}
deck: [Yoink!]
moves:
  - Ada plays Time Rift
  - Ada picks Ada
expect:
  outcomes: 1
  always:
    - Greedy Flying Unicorn in Ada's stable; Retribution in Ada's stable; Baby Pegacorn in nursery
    - Yoink! in Ada's hand; 1 card in Ada's hand
