title: Academicorn may trade an Upgrade for one of another player's
tags: [and-then]
base: control
players:
  Ada:
    hand: [Academicorn]
    stable: [Retribution]
  Bo:
    stable: [Unicorn Mafia]
moves:
  - Ada plays Academicorn
expect:
  outcomes: 2
  possible:
    - Retribution in Bo's stable; Unicorn Mafia in Ada's stable
