title: Poltergeist Swipe may skip the Draw phase to pull a card
tags: [skip-phase]
players:
  Ada:
    stable: [Poltergeist Swipe]
  Bo:
    hand: [Yay]
phase: beginning
expect:
  outcomes: 2
  possible:
    - Yay in Ada's hand; next is Ada's action phase
    - Yay in Bo's hand; next is Ada's draw phase
