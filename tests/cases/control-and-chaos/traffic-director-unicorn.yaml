title: Traffic Director Unicorn may move an Upgrade or Downgrade, at the cost of the Action phase
tags: [skip-phase]
base: control
players:
  Ada:
    stable: [Traffic Director Unicorn, Brain Freeze]
  Bo:
    stable: [Retribution]
phase: beginning
until: turn
moves:
  - Ada uses Traffic Director Unicorn
expect:
  outcomes: 2
  always:
    - 1 card in Ada's hand
  possible:
    - Brain Freeze in Bo's stable
    - Retribution in Ada's stable
