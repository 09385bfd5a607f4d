title: Can one skipped Draw phase pay for both Poltergeist Swipe and Beast Master Unicorn?
answer: >-
  Yes. A phase can be skipped for several effects in one turn, and that pays for each of them.
tags: [skip-phase]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=next&oldid=32061&title=UU_Game_Terminology_-_Phase
players:
  Ada:
    stable: [Poltergeist Swipe, Beast Master Unicorn]
  Bo:
    hand: [Yay]
phase: beginning
nursery: [Baby Narwhal]
moves:
  - Ada uses Poltergeist Swipe
  - Ada uses Beast Master Unicorn
expect:
  outcomes: 1
  always:
    - Yay in Ada's hand; Baby Narwhal in Ada's stable; next is Ada's action phase
