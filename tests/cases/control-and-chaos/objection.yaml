title: >-
  Objection may discard a card to send a Neigh back, and its player cannot Neigh again that turn
tags: [turn-bans, stable-answers]
base: control
players:
  Ada:
    hand: [Weeniecorn, Yoink!]
    stable: [Objection]
  Bo:
    hand: [Neigh x2]
moves:
  - Ada plays Weeniecorn
  - Bo plays Neigh
  - Ada uses Objection
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable; Yoink! in discard; Neigh x2 in Bo's hand
