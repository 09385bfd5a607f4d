title: My first-print card says to move a Unicorn into my Stable. Is that a steal?
answer: >-
  No. The first print has no steal keyword, and a move is not a steal. What answers or forbids a
  steal does nothing to it, just as with Puppicorn's move.
tags: [verbs, fishing-rod]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
base: first-edition
players:
  Ada: {}
  Bo:
    stable: [Puppicorn, Ugly Holiday Sweater]
  Flo:
    hand: [Fishing Rod]
phase: beginning
expect:
  outcomes: 1
  always:
    - Puppicorn in Ada's stable; Fishing Rod in Flo's hand
