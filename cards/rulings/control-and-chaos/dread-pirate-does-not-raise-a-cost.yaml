title: With Dread Pirate Unicorn about, can I play Wishing Well with just one card to discard?
answer: >-
  Yes. You need only what the card asks for. The wiki once counted the second discard too, but took
  that out.
tags: [wider-replacements, impossible-play]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Dread_Pirate_Unicorn&diff=prev&oldid=31721
base: control
players:
  Ada:
    hand: [Wishing Well, Yoink!]
  Bo:
    stable: [Dread Pirate Unicorn]
moves:
  - Ada plays Wishing Well
expect:
  outcomes: 1
  always:
    - Yoink! in discard; 3 cards in Ada's hand
