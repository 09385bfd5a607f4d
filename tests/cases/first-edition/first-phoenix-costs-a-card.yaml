title: The first edition's Unicorn Phoenix costs a card as it is played
tags: [enter-leave]
base: first-edition
players:
  Ada:
    hand: [Unicorn Phoenix, Yay]
  Bo: {}
moves:
  - Ada plays Unicorn Phoenix
expect:
  outcomes: 1
  always:
    - Unicorn Phoenix in Ada's stable; Yay in discard
