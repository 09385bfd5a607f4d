title: Chronocorn can be played in another player's turn, and costs a card
tags: [other-instants, ultimate-unicorns]
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    hand: [Chronocorn, Yoink!]
moves:
  - Ada plays Weeniecorn
  - Bo plays Chronocorn
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable; Chronocorn in Bo's stable; Yoink! in discard
