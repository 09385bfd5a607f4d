title: Time-Shifting Unicorn may reorder the top three cards before the draw
tags: [hidden]
base: control
players:
  Ada:
    stable: [Time-Shifting Unicorn]
  Bo: {}
phase: beginning
until: turn
deck: [Yoink!, Retribution, Weeniecorn]
moves:
  - Ada uses Time-Shifting Unicorn
  - Ada picks Weeniecorn
  - Ada plays Weeniecorn
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable; Yoink! in deck; Retribution in deck
