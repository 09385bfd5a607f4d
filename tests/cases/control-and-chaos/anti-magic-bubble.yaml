title: Anti-Magic Bubble clears the other Downgrades as it enters, and stays
tags: [enter-leave]
base: control
players:
  Ada:
    hand: [Anti-Magic Bubble]
  Bo:
    stable: [Brain Freeze, Unicorn Tax]
moves:
  - Ada plays Anti-Magic Bubble into Bo's stable
expect:
  outcomes: 1
  always:
    - Anti-Magic Bubble in Bo's stable; 1 card in Bo's stable
