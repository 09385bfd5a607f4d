title: Cats and Otters are out of Unicorn Trap's reach
tags: [pandas]
base: control
players:
  Ada:
    hand: [Unicorn Trap]
  Bo:
    stable: [Weeniecorn, Catastrophe]
  Flo:
    stable: [Raccoonicorn, Otter Devastation]
moves:
  - Ada plays Unicorn Trap
expect:
  refused: impossible-play
