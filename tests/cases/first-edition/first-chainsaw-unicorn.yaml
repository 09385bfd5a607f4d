title: The first edition's Chainsaw Unicorn reaches every Upgrade and Downgrade
tags: [targets]
base: first-edition
players:
  Ada:
    hand: [Chainsaw Unicorn]
    stable: [Yay, Nanny Cam]
  Bo:
    stable: [Rainbow Aura, Broken Stable]
moves:
  - Ada plays Chainsaw Unicorn
expect:
  outcomes: 5
  possible:
    - Yay in discard
    - Broken Stable in discard
    - Nanny Cam in discard
    - Rainbow Aura in discard
