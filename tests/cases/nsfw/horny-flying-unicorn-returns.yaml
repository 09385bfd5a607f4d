title: A destroyed Horny Flying Unicorn goes back to the hand
tags: [flyers]
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Horny Flying Unicorn]
moves:
  - Ada plays Unicorn Poison
expect:
  always:
    - Horny Flying Unicorn in Bo's hand
