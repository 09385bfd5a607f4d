title: The player whom Objection stopped can Neigh again in the next turn
tags: [turn-bans, stable-answers]
base: control
players:
  Ada:
    hand: [Weeniecorn, Yoink!]
    stable: [Objection]
  Bo:
    hand: [Neigh]
  Flo:
    hand: [Raccoonicorn]
until: moves
turn: Ada
moves:
  - Ada plays Weeniecorn
  - Bo plays Neigh
  - Ada uses Objection
  - Bo draws
  - Flo plays Raccoonicorn
  - Bo plays Neigh
expect:
  always:
    - Weeniecorn in Ada's stable; Raccoonicorn in discard
