title: A borrowed Basic Unicorn stays if Queen Bee Unicorn bars its way home
tags: [loans]
base: first-edition
players:
  Ada:
    hand: [Queen Bee Unicorn]
    stable: [Unicorn Lasso]
  Bo:
    stable: [Narwhal]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
  - Ada plays Queen Bee Unicorn
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable
