title: Unicorn Shrinkray swaps a player's Unicorns for as many Babies, and triggers none of them
tags: [silently]
base: first-edition
players:
  Ada:
    hand: [Unicorn Shrinkray]
    stable: [Narwhal]
  Bo:
    stable: [Stabby the Unicorn, Greedy Flying Unicorn, Rainbow Aura]
nursery: [Baby Unicorn x3]
moves:
  - Ada plays Unicorn Shrinkray
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Stabby the Unicorn in discard; Greedy Flying Unicorn in discard
    - Baby Unicorn x2 in Bo's stable
    - Narwhal in Ada's stable; Rainbow Aura in Bo's stable
