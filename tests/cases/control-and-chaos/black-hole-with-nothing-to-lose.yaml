title: As first printed, Black Hole fetches a Basic Unicorn even when nothing is sacrificed
tags: [and-then]
base: control
players:
  Ada:
    stable: [Black Hole]
  Bo: {}
phase: beginning
deck: [Weeniecorn]
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable
