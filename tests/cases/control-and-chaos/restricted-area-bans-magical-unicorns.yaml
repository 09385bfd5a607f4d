title: Restricted Area forbids playing a Magical Unicorn
tags: [play]
base: control
players:
  Ada:
    hand: [Spy Unicorn]
    stable: [Restricted Area]
  Bo: {}
moves:
  - Ada plays Spy Unicorn
expect:
  refused: play
