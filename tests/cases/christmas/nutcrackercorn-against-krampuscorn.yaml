title: Nutcrackercorn keeps a Baby from being stolen
tags: [immunity]
players:
  Ada:
    hand: [Flying Krampuscorn]
  Bo:
    stable: [Nutcrackercorn, Baby Narwhal]
moves:
  - Ada plays Flying Krampuscorn
expect:
  outcomes: 1
  always:
    - Baby Narwhal in Bo's stable
