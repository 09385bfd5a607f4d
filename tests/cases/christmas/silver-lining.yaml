title: Silver Lining sacrifices a card to bring back an Upgrade
tags: [and-then]
players:
  Ada:
    hand: [Silver Lining]
    stable: [Slowdown]
  Bo: {}
discard: [Yay, Narwhal]
moves:
  - Ada plays Silver Lining
expect:
  outcomes: 1
  always:
    - Yay in Ada's stable; Slowdown in discard; Narwhal in discard
