title: Unicorn Lasso borrows a Unicorn until the turn ends
tags: [loans]
base: first-edition
players:
  Ada:
    stable: [Unicorn Lasso]
  Bo:
    stable: [Narwhal]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
  - Ada draws
expect:
  outcomes: 1
  always:
    - Narwhal in Bo's stable; Ada has 0 unicorns
