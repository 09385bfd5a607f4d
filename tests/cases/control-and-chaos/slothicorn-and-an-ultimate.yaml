title: Slothicorn does not spare an Ultimate Unicorn its cost
tags: [blank-triggers, ultimate-unicorns]
base: control
players:
  Ada:
    hand: [Game Master Unicorn, Yoink!]
    stable: [Slothicorn]
  Bo: {}
moves:
  - Ada plays Game Master Unicorn
expect:
  outcomes: 1
  always:
    - Yoink! in discard
