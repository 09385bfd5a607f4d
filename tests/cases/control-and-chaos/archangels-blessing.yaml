title: >-
  Archangel's Blessing trades a Unicorn, an Upgrade and a Downgrade for a Unicorn and an Upgrade
tags: [search]
base: control
players:
  Ada:
    hand: [Archangel's Blessing]
    stable: [Weeniecorn, Retribution, Brain Freeze]
  Bo: {}
deck: [Raccoonicorn, Unicorn Mafia]
moves:
  - Ada plays Archangel's Blessing
expect:
  outcomes: 1
  always:
    - Raccoonicorn in Ada's stable; Unicorn Mafia in Ada's stable; 2 cards in Ada's stable
    - 4 cards in discard
