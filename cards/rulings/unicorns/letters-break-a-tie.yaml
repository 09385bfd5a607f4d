title: The deck has run out, and two of us have the most Unicorns. Who wins?
answer: >-
  The one whose Unicorns have more letters in their names. Rhinocorn has 9 and Narwhal 7.
tags: [tie-break, deck-out]
authority: printed
players:
  Ada:
    stable: [Narwhal]
  Bo:
    stable: [Rhinocorn]
  Cy: {}
phase: draw
deck_size: 1
expect:
  outcomes: 1
  always:
    - Bo wins
