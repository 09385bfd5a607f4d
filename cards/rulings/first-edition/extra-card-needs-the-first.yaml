title: >-
  If I pull with Royal Hooves in place of my draw, do I still get the extra card from Extra Tail?
answer: No. The extra card comes with the Draw phase's own card, and that one is not drawn.
tags: [extra-draw, draw-instead]
authority: wiki
source: http://unstablegameswiki.com/index.php?printable=yes&title=UU_Game_Terminology_-_Draw
base: first-edition
players:
  Ada:
    stable: [Narwhal, Extra Tail, Royal Hooves]
  Bo:
    hand: [Yay]
phase: beginning
until: turn
deck: [Good Deal]
moves:
  - Ada uses Extra Tail
  - Ada uses Royal Hooves
  - Ada plays Yay
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand; Good Deal in deck
