title: Parallel Universicorn does not spare a player who is over the hand limit
tags: [wider-replacements, hand-limit]
base: control
players:
  Ada:
    hand: [unknown x8]
    stable: [Parallel Universicorn]
  Bo: {}
phase: end
expect:
  outcomes: 1
  always:
    - 7 cards in Ada's hand; 1 card in discard
