title: >-
  Nightmare: Exorcise Regimen makes the hand limit 4
tags: [hand-limit]
players:
  Ada:
    hand: [unknown x6]
    stable: ["Nightmare: Exorcise Regimen"]
  Bo: {}
phase: end
expect:
  always:
    - 4 cards in Ada's hand
