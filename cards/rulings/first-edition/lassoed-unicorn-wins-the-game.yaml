title: Can I win with a Unicorn that I borrow with Unicorn Lasso?
answer: Yes. It goes back only in your End phase. That is no waiting effect, so you win first.
tags: [loans, win]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=36352&oldid=21750&title=UU_Game_Terminology_-_Winning
base: first-edition
players:
  Ada:
    stable: [Basic Unicorn x6, Unicorn Lasso]
  Bo:
    stable: [Narwhal]
phase: beginning
until: turn
moves:
  - Ada uses Unicorn Lasso
expect:
  outcomes: 1
  always:
    - Ada wins; Narwhal in Ada's stable
