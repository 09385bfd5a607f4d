title: Unicorn Adoption Agency does nothing with one Basic Unicorn
tags: [and-then]
base: control
players:
  Ada:
    hand: [Yoink!]
    stable: [Weeniecorn, Spy Unicorn, Unicorn Adoption Agency]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - Ada has 2 unicorns; Yoink! in Ada's hand
