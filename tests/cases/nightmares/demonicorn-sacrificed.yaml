title: A sacrificed Demonicorn does nothing
tags: [exile]
players:
  Ada:
    hand: [Two-For-One]
    stable: [Demonicorn, Slowdown]
  Bo:
    stable: [Narwhal, Yay]
moves:
  - Ada plays Two-For-One
  - Ada sacrifices Demonicorn
expect:
  outcomes: 1
  always:
    - Slowdown in Ada's stable
