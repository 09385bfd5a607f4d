title: Only the owner of Elusive Oceloticorn can play Neighs
tags: [neigh-bans]
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    hand: [Neigh]
    stable: [Elusive Oceloticorn]
  Flo:
    hand: [Super Neigh]
moves:
  - Ada plays Weeniecorn
expect:
  outcomes: 2
  always:
    - Super Neigh in Flo's hand
  possible:
    - Weeniecorn in discard
