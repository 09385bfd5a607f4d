title: Does Barbed Wire trigger on both trips of a Unicorn that is borrowed with Unicorn Lasso?
answer: >-
  Yes. The Unicorn leaves one Stable and enters another when it is stolen, and again when it goes
  back.
tags: [loans, enter-leave]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
base: first-edition
players:
  Ada:
    stable: [Unicorn Lasso]
  Bo:
    hand: [unknown x3]
    stable: [Narwhal, Barbed Wire]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
  - Ada draws
expect:
  always:
    - Narwhal in Bo's stable; 1 card in Bo's hand
