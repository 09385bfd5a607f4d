title: The Cornjuring brings a Nightmare from the deck into any Stable
tags: [search, named-cards]
players:
  Ada:
    hand: [The Cornjuring]
  Bo: {}
deck: [Slowdown, "Nightmare: Existential Dread", Nightmare Unicorn]
moves:
  - Ada plays The Cornjuring
expect:
  outcomes: 2
  always:
    - Slowdown in deck; Nightmare Unicorn in deck
  possible:
    - "Nightmare: Existential Dread in Bo's stable"
    - "Nightmare: Existential Dread in Ada's stable"
