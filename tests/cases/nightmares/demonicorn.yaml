title: A destroyed Demonicorn may put any card out of the game
tags: [exile]
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Rainbow Aura, Narwhal]
  Bo:
    stable: [Demonicorn, Slowdown]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 4
  always:
    - 2 cards in discard
  possible:
    - Narwhal not in Ada's stable
    - Slowdown not in Bo's stable
