title: Does Dread Pirate Unicorn double its own extra discards, for ever?
answer: >-
  No. A replacement never applies to its own result, so one discard becomes two, and no more.
  Patient Zero Unicorn's sacrifices work in the same way.
tags: [wider-replacements]
authority: wiki
source: http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement
base: control
players:
  Ada:
    hand: [Wishing Well, Weeniecorn x3]
  Bo:
    stable: [Dread Pirate Unicorn]
moves:
  - Ada plays Wishing Well
expect:
  outcomes: 1
  always:
    - Weeniecorn x2 in discard; Weeniecorn x1 in Ada's hand
