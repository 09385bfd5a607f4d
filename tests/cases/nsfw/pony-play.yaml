title: Pony Play may pull a card, and then there is no Draw phase
tags: [skip-phase]
players:
  Ada:
    stable: [Pony Play]
  Bo:
    hand: [Yay]
phase: beginning
expect:
  outcomes: 2
  possible:
    - Yay in Ada's hand; next is Ada's action phase
    - Yay in Bo's hand; next is Ada's draw phase
