title: Nightmare Pact brings back only the type that was named, and ends the turn
tags: [named-type]
base: chaos
players:
  Ada:
    hand: [Nightmare Pact]
  Bo: {}
until: moves
discard: [Weeniecorn, Retribution]
moves:
  - Ada plays Nightmare Pact
  - Ada chooses mode 1
  - Bo draws
  - Ada uses Nightmare Pact
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable; Retribution in discard; next is Ada's end phase
