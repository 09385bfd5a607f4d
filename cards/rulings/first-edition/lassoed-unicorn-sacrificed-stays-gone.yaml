title: If I sacrifice the Unicorn that I borrowed with Unicorn Lasso, does its owner get it back?
answer: >-
  No. A borrowed card goes back only if it is still in a Stable. Nothing is returned from the
  discard pile or a hand.
tags: [loans]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
base: first-edition
players:
  Ada:
    hand: [Two-For-One]
    stable: [Unicorn Lasso]
  Bo:
    stable: [Narwhal, Yay, Nanny Cam]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
  - Ada plays Two-For-One
  - Ada sacrifices Narwhal
expect:
  outcomes: 1
  always:
    - Narwhal in discard; 0 cards in Bo's stable
