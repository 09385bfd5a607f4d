title: What Unicorn Lasso borrowed is in the borrower's Stable during the turn
tags: [loans]
base: first-edition
players:
  Ada:
    stable: [Unicorn Lasso]
  Bo:
    stable: [Narwhal]
phase: beginning
expect:
  outcomes: 2
  possible:
    - Narwhal in Ada's stable
    - Narwhal in Bo's stable
