title: Clairvoyant Unicorn may draw as the turn starts
tags: [beginning, hidden]
players:
  Ada:
    stable: [Clairvoyant Unicorn]
  Bo: {}
phase: beginning
deck: [Yay]
expect:
  outcomes: 2
  possible:
    - Yay in Ada's hand
