title: >-
  Unicorn of Glory costs a card, and may fetch an Upgrade when a Downgrade is played on its owner
tags: [deed-triggers, ultimate-unicorns, whenever]
base: control
players:
  Ada:
    hand: [Unicorn of Glory, Yoink!]
  Bo:
    hand: [Brain Freeze]
until: moves
deck: [Weeniecorn, Retribution]
moves:
  - Ada plays Unicorn of Glory
  - Bo plays Brain Freeze into Ada's stable
expect:
  outcomes: 2
  always:
    - Yoink! in discard; Brain Freeze in Ada's stable
  possible:
    - Retribution in Ada's stable
