title: A destroyed Winged Horrorcorn may take a chosen card from a hand, and does not fly home
tags: [pull-choose]
players:
  Ada:
    hand: [Unicorn Poison, Yay, Narwhal]
  Bo:
    stable: [Winged Horrorcorn]
moves:
  - Ada plays Unicorn Poison
  - Bo uses Winged Horrorcorn
  - Bo picks Ada
  - Bo picks Yay
expect:
  outcomes: 1
  always:
    - Yay in Bo's hand; Narwhal in Ada's hand; Winged Horrorcorn in discard
