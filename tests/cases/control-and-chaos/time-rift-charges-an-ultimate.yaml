title: An Ultimate Unicorn's cost is due again after Time Rift
tags: [ultimate-unicorns]
base: control
players:
  Ada:
    hand: [Time Rift]
  Bo:
    hand: [Yoink!]
    stable: [Unicorn of Glory]
moves:
  - Ada plays Time Rift
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Unicorn of Glory in Bo's stable; Yoink! in discard
