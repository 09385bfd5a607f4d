title: Slothicorn stops the triggers of Magical Unicorns, and no continuous effect
tags: [blank-triggers]
base: control
players:
  Ada:
    hand: [Greedy Flying Unicorn]
    stable: [Slothicorn, Ginormous Unicorn]
  Bo: {}
moves:
  - Ada plays Greedy Flying Unicorn
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's hand; Ada has 4 unicorns
