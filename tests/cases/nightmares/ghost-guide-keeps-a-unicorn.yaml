title: A Unicorn that Ghost Guide draws stays in the hand
tags: [bring]
players:
  Ada:
    stable: [Ghost Guide]
  Bo: {}
phase: beginning
deck: [Narwhal]
moves:
  - Ada uses Ghost Guide
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's hand
