title: >-
  Nightmare: Existential Dread must steal a Downgrade each turn
tags: [beginning]
players:
  Ada:
    stable: ["Nightmare: Existential Dread"]
  Bo:
    stable: [Slowdown, Yay]
phase: beginning
expect:
  outcomes: 1
  always:
    - Slowdown in Ada's stable; Yay in Bo's stable
