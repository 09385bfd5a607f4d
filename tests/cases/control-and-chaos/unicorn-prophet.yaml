title: Unicorn Prophet leaves the top cards in their order
tags: [hidden]
base: control
players:
  Ada:
    stable: [Unicorn Prophet]
  Bo: {}
phase: beginning
until: turn
deck: [Weeniecorn, Raccoonicorn]
moves:
  - Ada uses Unicorn Prophet
expect:
  always:
    - Weeniecorn not in deck
  possible:
    - Weeniecorn in Ada's stable; Raccoonicorn in deck
