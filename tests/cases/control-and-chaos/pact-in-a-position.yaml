title: A position can say which type Nightmare Pact has named
tags: [named-type]
base: chaos
players:
  Ada:
    stable: [Nightmare Pact]
  Bo: {}
phase: beginning
discard: [Weeniecorn, Retribution]
named_types: [{player: Ada, card: Nightmare Pact, type: upgrades}]
moves:
  - Ada uses Nightmare Pact
expect:
  outcomes: 1
  always:
    - Retribution in Ada's stable; Weeniecorn in discard
