title: Archangel's Blessing cannot be played with no Downgrade to sacrifice
tags: [impossible-play]
base: control
players:
  Ada:
    hand: [Archangel's Blessing]
    stable: [Weeniecorn, Retribution]
  Bo: {}
moves:
  - Ada plays Archangel's Blessing
expect:
  refused: impossible-play
