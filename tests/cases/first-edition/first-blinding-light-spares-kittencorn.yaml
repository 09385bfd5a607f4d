title: Under the first edition's Blinding Light, Magical Kittencorn is still safe
tags: [blank-triggers, immunity]
base: first-edition
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Magical Kittencorn, Narwhal, Blinding Light]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 1
  always:
    - Narwhal in discard
