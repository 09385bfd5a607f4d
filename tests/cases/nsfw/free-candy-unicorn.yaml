title: Free Candy Unicorn must steal a Baby
tags: [loans]
players:
  Ada:
    hand: [Free Candy Unicorn]
  Bo:
    stable: [Baby Narwhal, Narwhal]
moves:
  - Ada plays Free Candy Unicorn
expect:
  outcomes: 1
  always:
    - Baby Narwhal in Ada's stable
