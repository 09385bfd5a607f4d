title: Retribution may destroy a Unicorn of the player who destroyed one
tags: [whenever]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Raccoonicorn]
  Bo:
    stable: [Weeniecorn, Retribution]
  Flo:
    stable: [Red Pandacorn]
moves:
  - Ada plays Unicorn Poison
  - Ada destroys Weeniecorn
expect:
  outcomes: 2
  always:
    - Red Pandacorn in Flo's stable
  possible:
    - Raccoonicorn in discard
