title: Nine-Tailed Foxicorn costs two Unicorns, and fetches one
tags: [ultimate-unicorns, search]
base: control
players:
  Ada:
    hand: [Nine-Tailed Foxicorn]
    stable: [Weeniecorn x2]
  Bo: {}
deck: [Raccoonicorn]
moves:
  - Ada plays Nine-Tailed Foxicorn
  - Ada sacrifices Weeniecorn
  - Ada sacrifices Weeniecorn
expect:
  outcomes: 1
  always:
    - Raccoonicorn in Ada's stable; Ada has 2 unicorns
