title: Stealing Friendly Snowmancorn itself does not sacrifice it
tags: [deed-triggers]
players:
  Ada:
    hand: [Unicorn Swap]
    stable: [Narwhal]
  Bo:
    stable: [Friendly Snowmancorn]
moves:
  - Ada plays Unicorn Swap
expect:
  outcomes: 1
  always:
    - Friendly Snowmancorn in Ada's stable
