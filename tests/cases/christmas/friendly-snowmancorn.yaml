title: Friendly Snowmancorn may draw as the turn starts
tags: [beginning]
players:
  Ada:
    stable: [Friendly Snowmancorn]
  Bo: {}
phase: beginning
deck: [Yay]
expect:
  outcomes: 2
  possible:
    - Yay in Ada's hand
