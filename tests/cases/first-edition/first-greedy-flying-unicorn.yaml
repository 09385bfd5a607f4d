title: The first edition's Greedy Flying Unicorn draws as it enters
tags: [enter-leave]
base: first-edition
players:
  Ada:
    hand: [Greedy Flying Unicorn]
  Bo: {}
deck: [Yay]
moves:
  - Ada plays Greedy Flying Unicorn
expect:
  outcomes: 1
  always:
    - Yay in Ada's hand
