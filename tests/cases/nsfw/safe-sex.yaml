title: Safe Sex sends a Baby of each player's to the Nursery, and that is no sacrifice
tags: [send, baby]
players:
  Ada:
    hand: [Safe Sex]
    stable: [Baby Unicorn x2]
  Bo:
    stable: [Baby Narwhal, Nutcrackercorn]
  Flo:
    stable: [Narwhal]
moves:
  - Ada plays Safe Sex
expect:
  outcomes: 1
  always:
    - Ada has 1 unicorn; Baby Narwhal in nursery; Narwhal in Flo's stable
