title: Festive Flying Unicorn may pull a card
tags: [pull-choose]
players:
  Ada:
    hand: [Festive Flying Unicorn]
  Bo:
    hand: [Yay, Narwhal]
moves:
  - Ada plays Festive Flying Unicorn
expect:
  outcomes: 3
  possible:
    - Yay in Ada's hand; Narwhal in Bo's hand
    - Narwhal in Ada's hand; Yay in Bo's hand
