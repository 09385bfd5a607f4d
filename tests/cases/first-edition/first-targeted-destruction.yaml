title: The first edition's Targeted Destruction reaches every Upgrade and Downgrade
tags: [targets]
base: first-edition
players:
  Ada:
    hand: [Targeted Destruction]
    stable: [Yay, Nanny Cam]
  Bo:
    stable: [Rainbow Aura, Broken Stable]
moves:
  - Ada plays Targeted Destruction
expect:
  outcomes: 4
  always:
    - 2 cards in discard
  possible:
    - Yay in discard
    - Broken Stable in discard
