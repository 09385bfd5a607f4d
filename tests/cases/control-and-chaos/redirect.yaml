title: Redirect picks the Unicorn that is destroyed
tags: [redirect]
base: chaos
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    hand: [Redirect]
    stable: [Weeniecorn]
  Flo:
    stable: [Raccoonicorn]
moves:
  - Ada plays Unicorn Poison
  - Ada destroys Weeniecorn
  - Bo plays Redirect
  - Bo picks Raccoonicorn
expect:
  outcomes: 1
  always:
    - Raccoonicorn in discard; Weeniecorn in Bo's stable
