title: Friendly Snowmancorn is sacrificed when its owner steals another card
tags: [deed-triggers]
players:
  Ada:
    hand: [Alluring Narwhal]
    stable: [Friendly Snowmancorn]
  Bo:
    stable: [Yay]
moves:
  - Ada plays Alluring Narwhal
  - Ada uses Alluring Narwhal
expect:
  outcomes: 1
  always:
    - Friendly Snowmancorn in discard; Yay in Ada's stable
