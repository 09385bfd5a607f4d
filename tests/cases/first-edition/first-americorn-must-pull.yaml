title: The first edition's Americorn must pull, but may name its own player
tags: [pull-choose]
base: first-edition
players:
  Ada:
    hand: [Americorn, Yay]
  Bo:
    hand: [Good Deal]
moves:
  - Ada plays Americorn
expect:
  outcomes: 2
  possible:
    - Good Deal in Ada's hand; Yay in Ada's hand
    - Good Deal in Bo's hand; Yay in Ada's hand
