title: Magic Elixir may discard a card to save any card, itself too
tags: [replacement]
players:
  Ada:
    hand: [Targeted Destruction]
  Bo:
    hand: [Narwhal]
    stable: [Magic Elixir]
moves:
  - Ada plays Targeted Destruction
expect:
  outcomes: 2
  possible:
    - Magic Elixir in Bo's stable; Narwhal in discard
    - Magic Elixir in discard; Narwhal in Bo's hand
