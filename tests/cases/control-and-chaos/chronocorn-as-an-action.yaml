title: Chronocorn can be played as an action too
tags: [ultimate-unicorns]
base: control
players:
  Ada:
    hand: [Chronocorn, Yoink!]
  Bo: {}
moves:
  - Ada plays Chronocorn
expect:
  outcomes: 1
  always:
    - Chronocorn in Ada's stable; Yoink! in discard
