title: After Nannycorn, its owner cannot play a card as their action
tags: [turn-bans]
base: control
players:
  Ada:
    hand: [Weeniecorn]
    stable: [Nannycorn]
  Bo: {}
phase: beginning
until: turn
moves:
  - Ada uses Nannycorn
  - Ada plays Weeniecorn
expect:
  refused: turn-bans
