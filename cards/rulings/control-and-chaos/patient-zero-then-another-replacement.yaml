title: Can I replace the two sacrifices that Patient Zero Unicorn asks for?
answer: >-
  Yes. One event is replaced only once, but each of the two is a new sacrifice, which another card,
  such as Archangel Unicorn, can replace.
tags: [wider-replacements]
authority: wiki
source: http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement
base: control
players:
  Ada:
    hand: [Grow Up, Yoink! x2]
    stable: [Baby Pegacorn, Archangel Unicorn]
  Bo:
    stable: [Patient Zero Unicorn]
moves:
  - Ada plays Grow Up
expect:
  possible:
    - Ada has 2 unicorns; 0 cards in Ada's hand
    - Ada has 0 unicorns; 2 cards in Ada's hand
  never:
    - Ada has 2 unicorns; 1 card in Ada's hand
