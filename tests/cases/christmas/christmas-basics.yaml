title: Queen Bee Unicorn bars the Christmas Basic Unicorns, so only she can be swapped away
tags: [card-types]
players:
  Ada:
    hand: [Unicorn Swap]
    stable: [Queen Bee Unicorn, Fa La Llamacorn, Mariah Karaokecorn, Silly Chilly Unicorn, Sugar Crash Unicorn]
  Bo:
    stable: [Rhinocorn]
moves:
  - Ada plays Unicorn Swap
expect:
  outcomes: 1
  always:
    - Queen Bee Unicorn in Bo's stable; Ada has 5 unicorns
