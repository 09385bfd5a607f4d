title: The first edition's Unicorn Phoenix must come back, and Barbed Wire sees both trips
tags: [enter-leave]
base: first-edition
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    hand: [Basic Unicorn x4]
    stable: [Unicorn Phoenix, Barbed Wire]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Unicorn Phoenix in Bo's stable; 1 card in Bo's hand
