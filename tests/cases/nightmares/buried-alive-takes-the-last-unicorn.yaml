title: >-
  Nightmare: Buried Alive goes to the hand once no Unicorn is left
tags: [beginning]
players:
  Ada:
    stable: ["Nightmare: Buried Alive", Narwhal]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - "Narwhal in discard; Nightmare: Buried Alive in Ada's hand"
