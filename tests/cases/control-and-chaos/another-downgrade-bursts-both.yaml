title: Another Downgrade ends Anti-Magic Bubble and Restricted Area
tags: [whenever]
base: control
players:
  Ada:
    hand: [Brain Freeze]
  Bo:
    stable: [Anti-Magic Bubble, Restricted Area]
moves:
  - Ada plays Brain Freeze into Bo's stable
expect:
  outcomes: 1
  always:
    - Brain Freeze in Bo's stable; 1 card in Bo's stable
