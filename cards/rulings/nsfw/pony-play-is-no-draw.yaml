title: Does the pull from Pony Play count as a draw?
answer: >-
  No. A pull is never a draw, so nothing that answers a draw, such as Unicorn Tax, answers it.
tags: [whenever, pull-choose]
authority: wiki
source: http://unstablegameswiki.com/index.php?printable=yes&title=UU_Game_Terminology_-_Draw
players:
  Ada:
    stable: [Pony Play, Unicorn Tax]
  Bo:
    hand: [Yay]
phase: beginning
moves:
  - Ada uses Pony Play
expect:
  outcomes: 1
  always:
    - Yay in Ada's hand
