title: The first edition's Unicorn Phoenix stays destroyed if its owner has no card
tags: [enter-leave]
base: first-edition
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Unicorn Phoenix]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Unicorn Phoenix in discard
