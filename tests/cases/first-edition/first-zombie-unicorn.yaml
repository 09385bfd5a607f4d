title: >-
  The first edition's Zombie Unicorn trades a Unicorn in hand for one in the pile, and ends the turn
tags: [and-then, end-turn]
base: first-edition
players:
  Ada:
    hand: [Narwhal]
    stable: [Zombie Unicorn]
  Bo: {}
phase: beginning
discard: [Rhinocorn]
moves:
  - Ada uses Zombie Unicorn
expect:
  outcomes: 2
  always:
    - Ada has 2 unicorns; next is Ada's end phase
  possible:
    - Rhinocorn in Ada's stable; Narwhal in discard
