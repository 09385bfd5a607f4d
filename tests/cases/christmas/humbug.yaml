title: Humbug keeps Magical Unicorns out, but not Basic ones
tags: [play]
players:
  Ada:
    hand: [Kiss of Life]
    stable: [Humbug]
  Bo: {}
discard: [Rhinocorn, Narwhal]
moves:
  - Ada plays Kiss of Life
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable
