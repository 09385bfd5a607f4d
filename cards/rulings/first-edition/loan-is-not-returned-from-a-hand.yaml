title: >-
  If the Unicorn that I borrowed with Unicorn Lasso is returned to my hand, must I give it back?
answer: No. Nothing goes back from a hand, so the card is yours.
tags: [loans]
authority: wiki
source: https://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Return
base: first-edition
players:
  Ada:
    hand: [Glitter Tornado]
    stable: [Unicorn Lasso]
  Bo:
    stable: [Narwhal]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
  - Ada plays Glitter Tornado
  - Ada picks Narwhal
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's hand; 0 cards in Bo's stable
