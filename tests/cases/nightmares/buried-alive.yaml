title: >-
  Nightmare: Buried Alive costs a Unicorn each turn
tags: [beginning]
players:
  Ada:
    stable: ["Nightmare: Buried Alive", Basic Unicorn x2]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - "Ada has 1 unicorn; Nightmare: Buried Alive in Ada's stable"
