title: Spring Cleaning destroys a Unicorn of a different player for each card discarded
tags: [amounts]
base: control
players:
  Ada:
    hand: [Spring Cleaning, Yoink! x2]
  Bo:
    stable: [Weeniecorn x2]
  Flo:
    stable: [Raccoonicorn]
moves:
  - Ada plays Spring Cleaning
  - Ada chooses 2
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand; Bo has 1 unicorn; Flo has 0 unicorns
