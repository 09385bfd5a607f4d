title: If I skip my Draw phase, do I still get the extra card from Extra Tail?
answer: No. An extra card is added to the Draw phase, and is lost with it.
tags: [extra-draw, skip-phase]
authority: wiki
source: http://unstablegameswiki.com/index.php?printable=yes&title=UU_Game_Terminology_-_Draw
base: first-edition
players:
  Ada:
    stable: [Narwhal, Extra Tail, Beast Master Unicorn]
  Bo: {}
phase: beginning
until: turn
nursery: [Baby Narwhal]
moves:
  - Ada uses Extra Tail
  - Ada uses Beast Master Unicorn
expect:
  outcomes: 1
  always:
    - 1 card in Ada's hand; Baby Narwhal in Ada's stable
