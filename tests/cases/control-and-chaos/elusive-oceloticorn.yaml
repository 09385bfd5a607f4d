title: Elusive Oceloticorn cannot be Neighed, and costs two Unicorns
tags: [ultimate-unicorns, neigh-bans]
base: control
players:
  Ada:
    hand: [Elusive Oceloticorn]
    stable: [Weeniecorn x2]
  Bo:
    hand: [Neigh]
moves:
  - Ada plays Elusive Oceloticorn
expect:
  outcomes: 2
  always:
    - Neigh in Bo's hand; Ada has 1 unicorn
  possible:
    - Elusive Oceloticorn in Ada's stable
