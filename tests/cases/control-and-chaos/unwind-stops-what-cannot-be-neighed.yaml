title: Wrecking Ball Unicorn cannot be Neighed, but Unwind and Rewind stops it
tags: [other-instants]
base: control
players:
  Ada:
    hand: [Wrecking Ball Unicorn]
    stable: [Yay]
  Bo:
    hand: [Unwind and Rewind]
moves:
  - Ada plays Wrecking Ball Unicorn
  - Bo plays Unwind and Rewind
expect:
  outcomes: 1
  always:
    - Wrecking Ball Unicorn in deck
