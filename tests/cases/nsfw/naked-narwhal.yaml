title: Naked Narwhal must steal a Basic Unicorn
tags: [loans]
players:
  Ada:
    hand: [Naked Narwhal]
  Bo:
    stable: [Baby Narwhal, Narwhal]
moves:
  - Ada plays Naked Narwhal
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable
