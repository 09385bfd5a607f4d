title: Unicorn Adoption Agency gives no Baby to a player with nothing to discard
tags: [too-few-targets]
base: control
players:
  Ada:
    stable: [Weeniecorn x2, Unicorn Adoption Agency]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - Ada has 2 unicorns
