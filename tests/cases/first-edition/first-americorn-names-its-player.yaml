title: The first edition's Americorn pulls nothing new from its own player
tags: [pull-choose]
base: first-edition
players:
  Ada:
    hand: [Americorn, Yay]
  Bo:
    hand: [Good Deal]
moves:
  - Ada plays Americorn
  - Ada picks Ada
expect:
  outcomes: 1
  always:
    - 1 card in Ada's hand; Good Deal in Bo's hand
