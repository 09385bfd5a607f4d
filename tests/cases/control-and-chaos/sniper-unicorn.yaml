title: Sniper Unicorn may destroy a Unicorn, at the cost of the Action phase
tags: [skip-phase]
base: chaos
players:
  Ada:
    stable: [Sniper Unicorn]
  Bo:
    stable: [Weeniecorn, Unicorn Mafia]
phase: beginning
until: turn
moves:
  - Ada uses Sniper Unicorn
expect:
  outcomes: 1
  always:
    - Weeniecorn in discard; 1 card in Ada's hand
