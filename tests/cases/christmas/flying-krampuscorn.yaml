title: Flying Krampuscorn may steal a Baby, and no other Unicorn
tags: [baby]
players:
  Ada:
    hand: [Flying Krampuscorn]
  Bo:
    stable: [Baby Narwhal, Narwhal]
moves:
  - Ada plays Flying Krampuscorn
expect:
  outcomes: 2
  always:
    - Narwhal in Bo's stable
  possible:
    - Baby Narwhal in Ada's stable
