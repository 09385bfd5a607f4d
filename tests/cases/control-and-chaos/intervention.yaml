title: Intervention turns another player's sacrifice into the loss of a card that it picks
tags: [prevent]
base: chaos
players:
  Ada:
    hand: [Grow Up]
    stable: [Baby Pegacorn, Weeniecorn]
  Bo:
    hand: [Intervention]
    stable: [Unicorn Tax]
moves:
  - Ada plays Grow Up
  - Bo plays Intervention
expect:
  outcomes: 3
  possible:
    - Weeniecorn in discard; Baby Pegacorn in Ada's stable
    - Unicorn Tax in discard; Baby Pegacorn in Ada's stable
