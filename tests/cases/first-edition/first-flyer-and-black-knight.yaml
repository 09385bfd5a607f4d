title: Black Knight Unicorn can keep a first-edition flyer in its Stable
tags: [flyers, replacement]
base: first-edition
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Greedy Flying Unicorn, Black Knight Unicorn]
moves:
  - Ada plays Unicorn Poison
  - Ada destroys Greedy Flying Unicorn
expect:
  outcomes: 2
  possible:
    - Greedy Flying Unicorn in Bo's stable; Black Knight Unicorn in discard
    - Greedy Flying Unicorn in Bo's hand; Black Knight Unicorn in Bo's stable
