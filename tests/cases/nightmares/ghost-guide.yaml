title: Ghost Guide must bring a Downgrade that it draws
tags: [bring]
players:
  Ada:
    stable: [Ghost Guide]
  Bo: {}
phase: beginning
deck: [Slowdown]
moves:
  - Ada uses Ghost Guide
expect:
  outcomes: 1
  always:
    - Slowdown in Ada's stable
