title: Strange Craft Project may discard three cards to put a card out of the game
tags: [exile]
players:
  Ada:
    hand: [Basic Unicorn x3]
    stable: [Strange Craft Project]
  Bo:
    stable: [Narwhal]
phase: beginning
expect:
  outcomes: 3
  always:
    - Narwhal not in discard
  possible:
    - 0 cards in Bo's stable; 3 cards in discard
