title: Manticore Unicorn may take a card from the discard pile in place of the Draw phase
tags: [skip-phase]
base: chaos
players:
  Ada:
    stable: [Manticore Unicorn]
  Bo: {}
phase: beginning
discard: [Yoink!]
expect:
  outcomes: 2
  possible:
    - Yoink! in Ada's hand; next is Ada's action phase
    - Yoink! in discard; next is Ada's draw phase
