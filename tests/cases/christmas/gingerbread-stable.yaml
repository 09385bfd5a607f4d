title: Gingerbread Stable may draw when a Unicorn enters
tags: [whenever]
players:
  Ada:
    hand: [Narwhal]
    stable: [Gingerbread Stable]
  Bo: {}
deck: [Yay]
moves:
  - Ada plays Narwhal
expect:
  outcomes: 2
  possible:
    - Yay in Ada's hand
    - Yay in deck
