title: >-
  The Unicorn that my Seductive Unicorn took was stolen from me, and I stole it back. Must I still
  return it?
answer: >-
  No. The tie between the two cards ended once they were in different Stables, and coming back does
  not mend it.
tags: [loans]
authority: wiki
source: https://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Return
base: first-edition
players:
  Ada:
    hand: [Seductive Unicorn, Unicorn Trap]
  Bo:
    hand: [Unicorn Poison]
    stable: [Narwhal]
  Flo:
    hand: [Unicorn Trap]
until: moves
moves:
  - Ada plays Seductive Unicorn
  - Bo draws
  - Flo plays Unicorn Trap
  - Flo steals Narwhal
  - Ada plays Unicorn Trap
  - Bo plays Unicorn Poison
  - Bo destroys Seductive Unicorn
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable; Seductive Unicorn in discard
