title: Nutcrackercorn keeps Babies from being sacrificed or destroyed
tags: [immunity]
players:
  Ada:
    hand: [Two-For-One]
    stable: [Nutcrackercorn, Baby Unicorn]
  Bo:
    stable: [Nutcrackercorn, Baby Narwhal, Yay]
moves:
  - Ada plays Two-For-One
expect:
  outcomes: 1
  always:
    - Baby Unicorn in Ada's stable; Baby Narwhal in Bo's stable; Nutcrackercorn x2 in discard
