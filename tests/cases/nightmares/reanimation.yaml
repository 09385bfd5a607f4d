title: Reanimation brings back a Basic Unicorn, then draws
tags: [and-then]
players:
  Ada:
    hand: [Reanimation]
  Bo: {}
discard: [Narwhal, Rhinocorn]
moves:
  - Ada plays Reanimation
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable; 1 card in Ada's hand
