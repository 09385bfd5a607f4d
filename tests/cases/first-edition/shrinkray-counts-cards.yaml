title: >-
  Unicorn Shrinkray gives one Baby for Ginormous Unicorn, and none for Magical Kittencorn, who stays
tags: [counted-amounts, immunity]
base: first-edition
players:
  Ada:
    hand: [Unicorn Shrinkray]
  Bo:
    stable: [Ginormous Unicorn, Magical Kittencorn]
nursery: [Baby Unicorn x3]
moves:
  - Ada plays Unicorn Shrinkray
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Ginormous Unicorn in discard; Magical Kittencorn in Bo's stable
    - Baby Unicorn x1 in Bo's stable
