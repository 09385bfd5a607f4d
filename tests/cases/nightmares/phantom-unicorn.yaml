title: Phantom Unicorn can be neither sacrificed nor destroyed
tags: [immunity]
players:
  Ada:
    hand: [Two-For-One]
    stable: [Phantom Unicorn, Yay]
  Bo:
    stable: [Phantom Unicorn, Narwhal, Nanny Cam]
moves:
  - Ada plays Two-For-One
expect:
  outcomes: 1
  always:
    - Phantom Unicorn in Ada's stable; Phantom Unicorn in Bo's stable; Narwhal in discard
