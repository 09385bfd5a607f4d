title: Straight But Curious Unicorn leaves the top cards in their order
tags: [hidden]
players:
  Ada:
    hand: [Straight But Curious Unicorn]
  Bo: {}
until: moves
deck: [Yay, Narwhal, Good Deal]
moves:
  - Ada plays Straight But Curious Unicorn
  - Ada uses Straight But Curious Unicorn
  - Bo draws
expect:
  outcomes: 1
  always:
    - Yay in Bo's hand; Narwhal in Bo's hand; Good Deal in deck
