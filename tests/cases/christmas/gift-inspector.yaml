title: Gift Inspector may reorder the top two cards before the draw
tags: [hidden]
players:
  Ada:
    stable: [Gift Inspector]
  Bo: {}
phase: beginning
until: turn
deck: [Yay, Narwhal, Good Deal]
moves:
  - Ada uses Gift Inspector
  - Ada picks Narwhal
  - Ada plays Narwhal
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable; Yay in deck; Good Deal in deck
