title: Restricted Area clears the other Downgrades as it enters, and stays
tags: [enter-leave]
base: control
players:
  Ada:
    hand: [Restricted Area]
  Bo:
    stable: [Brain Freeze, Unicorn Tax]
moves:
  - Ada plays Restricted Area into Bo's stable
expect:
  outcomes: 1
  always:
    - Restricted Area in Bo's stable; 1 card in Bo's stable
