title: Is Unwind and Rewind a Neigh?
answer: >-
  No. Only a card with Neigh in its title is one. So Elusive Oceloticorn, which forbids Neighs, does
  not forbid it.
tags: [other-instants, neigh-bans]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Instant_Card&diff=38195&oldid=14265
base: control
players:
  Ada:
    hand: [Weeniecorn]
    stable: [Elusive Oceloticorn]
  Bo:
    hand: [Unwind and Rewind, Neigh]
moves:
  - Ada plays Weeniecorn
expect:
  outcomes: 2
  always:
    - Neigh in Bo's hand
  possible:
    - Weeniecorn in deck; Unwind and Rewind in discard
