title: Rainbow Shitstorm costs everyone a card and their hand, and deals five each
tags: [deal, and-then]
players:
  Ada:
    hand: [Rainbow Shitstorm, unknown]
    stable: [Basic Unicorn]
  Bo:
    hand: [unknown x7]
    stable: [Narwhal]
moves:
  - Ada plays Rainbow Shitstorm
expect:
  always:
    - 0 cards in Ada's stable; 0 cards in Bo's stable; 5 cards in Ada's hand; 5 cards in Bo's hand
    - 1 card in discard
