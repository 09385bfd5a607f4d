title: Nightmare's Conjuring discards a card to bring back any card that can stay in a Stable
tags: [bring]
base: chaos
players:
  Ada:
    hand: [Nightmare's Conjuring, Yoink!]
  Bo: {}
discard: [Weeniecorn, Retribution, Brain Freeze, Neigh]
moves:
  - Ada plays Nightmare's Conjuring
expect:
  outcomes: 3
  always:
    - 1 card in Ada's stable; Yoink! in discard; Neigh in discard
