title: If Game Master Unicorn leaves my Stable in my End phase, which hand limit applies?
answer: >-
  The lower one does. The limit is enforced as the last thing in the End phase, by what is in your
  Stable then. No limit is ever below 0.
tags: [hand-limit]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Game_Master_Unicorn&diff=27962&oldid=27938
base: control
players:
  Ada:
    stable: [Unicorn Lasso]
  Bo:
    stable: [Game Master Unicorn]
phase: beginning
until: turn
deck: [Unicornucopia]
moves:
  - Ada uses Unicorn Lasso
  - Ada plays Unicornucopia
  - Bo declines Unicornucopia
expect:
  always:
    - 7 cards in Ada's hand; 4 cards in discard; Game Master Unicorn in Bo's stable
