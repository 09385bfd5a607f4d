title: No Magic card can pick the first edition's Magical Kittencorn
tags: [immunity]
base: first-edition
players:
  Ada:
    hand: [Back Kick]
  Bo:
    stable: [Magical Kittencorn, Narwhal]
moves:
  - Ada plays Back Kick
expect:
  outcomes: 1
  always:
    - Magical Kittencorn in Bo's stable; Narwhal in discard
