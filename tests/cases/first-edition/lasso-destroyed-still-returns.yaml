title: The Unicorn goes home even if Unicorn Lasso has been sacrificed
tags: [loans]
base: first-edition
players:
  Ada:
    hand: [Two-For-One]
    stable: [Unicorn Lasso]
  Bo:
    stable: [Narwhal, Yay, Nanny Cam]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
  - Ada plays Two-For-One
  - Ada sacrifices Unicorn Lasso
expect:
  outcomes: 1
  always:
    - Narwhal in Bo's stable
