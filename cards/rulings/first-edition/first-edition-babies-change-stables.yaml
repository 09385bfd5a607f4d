title: Did the first edition mean to forbid swapping a Baby Unicorn?
answer: >-
  No. Its second rule sheet let Babies into a Stable only from the Nursery, but that was a slip, and
  the second edition dropped it. To play by that sheet, set babies_change_stables to false.
tags: [baby]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Baby_Unicorn_Card
base: first-edition
players:
  Ada:
    hand: [Unicorn Swap]
    stable: [Baby Unicorn]
  Bo:
    stable: [Baby Narwhal]
moves:
  - Ada plays Unicorn Swap
expect:
  outcomes: 1
  always:
    - Baby Narwhal in Ada's stable; Baby Unicorn in Bo's stable
