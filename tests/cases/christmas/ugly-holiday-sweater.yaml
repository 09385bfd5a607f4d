title: Ugly Holiday Sweater keeps its Stable's Unicorns from being stolen
tags: [immunity]
players:
  Ada:
    hand: [Unicorn Swap]
    stable: [Basic Unicorn]
  Bo:
    stable: [Narwhal, Ugly Holiday Sweater]
  Flo:
    stable: [Rhinocorn]
moves:
  - Ada plays Unicorn Swap
expect:
  outcomes: 1
  always:
    - Narwhal in Bo's stable; Rhinocorn in Ada's stable
