title: Unicorn of Foreboding Doom ignores an Upgrade that is played into another's Stable
tags: [deed-triggers]
base: chaos
players:
  Ada:
    hand: [Retribution]
  Bo:
    hand: [Yoink!]
    stable: [Unicorn of Foreboding Doom]
  Flo: {}
deck: [Brain Freeze]
moves:
  - Ada plays Retribution into Flo's stable
expect:
  outcomes: 1
  always:
    - Brain Freeze in deck; Yoink! in Bo's hand
