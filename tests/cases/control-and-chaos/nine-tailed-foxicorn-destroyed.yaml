title: A destroyed Nine-Tailed Foxicorn may fetch a Unicorn
tags: [search]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Nine-Tailed Foxicorn]
deck: [Raccoonicorn]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 2
  possible:
    - Raccoonicorn in Bo's stable
