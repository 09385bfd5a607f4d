title: With Dread Pirate Unicorn about and nine cards in hand, do I discard four?
answer: >-
  No. Your hand is counted again after each doubled discard. The first takes you to seven, and you
  stop.
tags: [wider-replacements, hand-limit]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Dread_Pirate_Unicorn&diff=prev&oldid=31721
base: control
players:
  Ada:
    hand: [unknown x9]
  Bo:
    stable: [Dread Pirate Unicorn]
phase: end
expect:
  always:
    - 7 cards in Ada's hand; 2 cards in discard
