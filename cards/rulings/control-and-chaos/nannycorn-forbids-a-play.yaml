title: Can I still play a card as my action after I use Nannycorn?
answer: >-
  No. The ban lasts until this turn is over, so your action is to draw.
tags: [turn-bans]
authority: printed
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
