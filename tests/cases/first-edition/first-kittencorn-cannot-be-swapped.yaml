title: Unicorn Swap can neither give nor take the first edition's Magical Kittencorn
tags: [immunity]
base: first-edition
players:
  Ada:
    hand: [Unicorn Swap]
    stable: [Magical Kittencorn, Narwhal]
  Bo:
    stable: [Magical Kittencorn, Basic Unicorn]
moves:
  - Ada plays Unicorn Swap
expect:
  outcomes: 1
  always:
    - Narwhal in Bo's stable; Basic Unicorn in Ada's stable
