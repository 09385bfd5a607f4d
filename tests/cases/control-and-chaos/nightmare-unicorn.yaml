title: Nightmare Unicorn may bring back a Unicorn each turn
tags: [bring]
base: chaos
players:
  Ada:
    stable: [Nightmare Unicorn]
  Bo: {}
phase: beginning
discard: [Weeniecorn, Retribution]
expect:
  outcomes: 2
  possible:
    - Weeniecorn in Ada's stable; next is Ada's draw phase
