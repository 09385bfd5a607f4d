title: Under Blinding Light, Puppicorn does not move
tags: [before-the-turn, blank-triggers]
base: first-edition
players:
  Ada: {}
  Bo:
    stable: [Puppicorn, Blinding Light]
phase: beginning
expect:
  outcomes: 1
  always:
    - Puppicorn in Bo's stable
