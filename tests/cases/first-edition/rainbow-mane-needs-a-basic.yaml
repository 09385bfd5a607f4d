title: Rainbow Mane enters only a Stable with a Basic Unicorn
tags: [entry-conditions]
base: first-edition
players:
  Ada:
    hand: [Rainbow Mane]
    stable: [Baby Unicorn]
  Bo: {}
moves:
  - Ada plays Rainbow Mane
expect:
  refused: entry-conditions
