title: Dread Pirate Unicorn doubles its own owner's discard too
tags: [wider-replacements]
base: control
players:
  Ada:
    hand: [Wishing Well, Weeniecorn x3]
    stable: [Dread Pirate Unicorn]
  Bo: {}
moves:
  - Ada plays Wishing Well
expect:
  outcomes: 1
  always:
    - Weeniecorn x2 in discard; 4 cards in Ada's hand
