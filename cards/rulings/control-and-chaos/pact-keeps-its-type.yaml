title: Can I name a different type for Nightmare Pact each turn?
answer: >-
  No. You name a type as it enters your Stable, and it brings back only that type for as long as it
  stays there.
tags: [named-type]
authority: printed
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
