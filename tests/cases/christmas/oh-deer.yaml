title: Reindeer are out of Unicorn Poison's reach
tags: [pandas]
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Narwhal, "Oh, Deer"]
  Flo:
    stable: [Rhinocorn]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Rhinocorn in discard; Bo has 0 unicorns
