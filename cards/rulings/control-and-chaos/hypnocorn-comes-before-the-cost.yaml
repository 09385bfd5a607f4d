title: If Hypnocorn stops my Unicorn's effect, have I still paid its cost?
answer: No. Hypnocorn is used as the effect is announced, before anything is paid.
tags: [stopping-effects]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Hypnocorn&diff=prev&oldid=21852
base: control
players:
  Ada:
    hand: [Mama Unicorn, Yoink!]
  Bo:
    hand: [Wishing Well]
    stable: [Hypnocorn]
moves:
  - Ada plays Mama Unicorn
  - Ada uses Mama Unicorn
  - Bo uses Hypnocorn
expect:
  outcomes: 1
  always:
    - Yoink! in Ada's hand; Wishing Well in discard; Ada has 1 unicorn
