title: Helper Elficorn draws nothing with five Unicorn cards
tags: [beginning]
players:
  Ada:
    stable: [Helper Elficorn, Basic Unicorn x4]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand
