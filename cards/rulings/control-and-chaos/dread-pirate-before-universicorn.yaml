title: Which comes first, Dread Pirate Unicorn or Parallel Universicorn?
answer: >-
  Dread Pirate Unicorn does, as it is mandatory. Each of the two discards may then become a draw,
  while your hand is under the limit.
tags: [wider-replacements]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Dread_Pirate_Unicorn_and_Parallel_Universicorn
base: control
players:
  Ada:
    hand: [Wishing Well, Weeniecorn x2]
    stable: [Parallel Universicorn]
  Bo:
    stable: [Dread Pirate Unicorn]
moves:
  - Ada plays Wishing Well
expect:
  possible:
    - 3 cards in Ada's hand
    - 5 cards in Ada's hand
    - 7 cards in Ada's hand
  never:
    - 4 cards in Ada's hand
    - 6 cards in Ada's hand
