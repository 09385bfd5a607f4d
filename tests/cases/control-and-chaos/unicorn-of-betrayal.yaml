title: Unicorn of Betrayal may destroy a Unicorn as it enters
tags: [enter-leave]
base: chaos
players:
  Ada:
    hand: [Unicorn of Betrayal]
  Bo:
    stable: [Weeniecorn]
moves:
  - Ada plays Unicorn of Betrayal
expect:
  outcomes: 2
  possible:
    - Weeniecorn in discard
