title: >-
  Unicorn of Foreboding Doom may discard a card to give a Downgrade to whoever plays an Upgrade on
  themselves
tags: [deed-triggers, whenever, search]
base: chaos
players:
  Ada:
    hand: [Retribution]
  Bo:
    hand: [Yoink!]
    stable: [Unicorn of Foreboding Doom]
deck: [Brain Freeze]
moves:
  - Ada plays Retribution
expect:
  outcomes: 2
  possible:
    - Brain Freeze in Ada's stable; Yoink! in discard
