title: Valkyrie Unicorn may sacrifice a Unicorn to bring one back
tags: [and-then]
base: chaos
players:
  Ada:
    stable: [Valkyrie Unicorn, Weeniecorn]
  Bo: {}
phase: beginning
discard: [Raccoonicorn]
moves:
  - Ada uses Valkyrie Unicorn
  - Ada sacrifices Weeniecorn
expect:
  outcomes: 2
  possible:
    - Raccoonicorn in Ada's stable; Weeniecorn in discard
    - Weeniecorn in Ada's stable; Raccoonicorn in discard
