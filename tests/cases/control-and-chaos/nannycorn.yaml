title: Nannycorn may bring a Baby, and then its owner can only draw
tags: [turn-bans, action]
base: control
players:
  Ada:
    hand: [Weeniecorn]
    stable: [Nannycorn]
  Bo: {}
phase: beginning
until: turn
nursery: [Baby Pegacorn]
moves:
  - Ada uses Nannycorn
expect:
  outcomes: 1
  always:
    - Baby Pegacorn in Ada's stable; Weeniecorn in Ada's hand; 3 cards in Ada's hand
