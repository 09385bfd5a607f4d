title: Time Rift brings back only the cards that it returned
tags: [enter-leave]
base: control
players:
  Ada:
    hand: [Time Rift]
  Bo:
    hand: [Raccoonicorn]
    stable: [Weeniecorn]
moves:
  - Ada plays Time Rift
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Weeniecorn in Bo's stable; Raccoonicorn in Bo's hand
