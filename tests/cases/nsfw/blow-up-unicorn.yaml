title: Blow Up Unicorn is an Upgrade that may be sacrificed to save a Unicorn
tags: [replacement, card-types]
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Narwhal, Blow Up Unicorn]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 2
  possible:
    - Blow Up Unicorn in discard; Narwhal in Bo's stable
    - Narwhal in discard; Bo has 0 unicorns
