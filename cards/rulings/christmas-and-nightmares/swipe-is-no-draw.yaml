title: Does the pull from Poltergeist Swipe count as a draw?
answer: >-
  No. A pull is never a draw, so nothing that answers a draw, such as Unicorn Tax, answers it.
tags: [whenever, pull-choose]
authority: wiki
source: http://unstablegameswiki.com/index.php?printable=yes&title=UU_Game_Terminology_-_Draw
players:
  Ada:
    stable: [Poltergeist Swipe, Unicorn Tax]
  Bo:
    hand: [Yay]
phase: beginning
moves:
  - Ada uses Poltergeist Swipe
expect:
  outcomes: 1
  always:
    - Yay in Ada's hand
