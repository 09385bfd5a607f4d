title: The first edition's Seductive Unicorn must steal, and costs nothing
tags: [loans]
base: first-edition
players:
  Ada:
    hand: [Seductive Unicorn, Yay]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays Seductive Unicorn
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable; Yay in Ada's hand
