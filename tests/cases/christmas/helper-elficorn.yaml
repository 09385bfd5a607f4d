title: Helper Elficorn counts Unicorn cards, so Ginormous Unicorn is one of its four
tags: [beginning]
players:
  Ada:
    stable: [Helper Elficorn, Ginormous Unicorn, Basic Unicorn x2]
  Bo: {}
phase: beginning
deck: [Yay]
expect:
  outcomes: 2
  possible:
    - Yay in Ada's hand
