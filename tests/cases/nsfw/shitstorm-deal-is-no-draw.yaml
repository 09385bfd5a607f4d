title: The cards that Rainbow Shitstorm deals are not drawn
tags: [deal]
players:
  Ada:
    hand: [Rainbow Shitstorm, unknown]
    stable: [Basic Unicorn]
  Bo:
    hand: [unknown]
    stable: [Narwhal, Unicorn Tax]
moves:
  - Ada plays Rainbow Shitstorm
  - Bo sacrifices Narwhal
expect:
  always:
    - 5 cards in Bo's hand
