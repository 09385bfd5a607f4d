title: Spy Unicorn looks at another player's hand, and takes nothing
tags: [hidden]
base: control
players:
  Ada:
    hand: [Spy Unicorn]
  Bo:
    hand: [Yoink!]
  Flo:
    hand: [Weeniecorn]
moves:
  - Ada plays Spy Unicorn
  - Ada picks Flo
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand; Weeniecorn in Flo's hand
