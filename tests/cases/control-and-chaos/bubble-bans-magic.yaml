title: Anti-Magic Bubble forbids Magic cards
tags: [play]
base: control
players:
  Ada:
    hand: [Wishing Well, Yoink!]
    stable: [Anti-Magic Bubble]
  Bo: {}
moves:
  - Ada plays Wishing Well
expect:
  refused: play
