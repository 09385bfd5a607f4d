title: Saved by the Sigil can be neither sacrificed nor destroyed
tags: [immunity]
players:
  Ada:
    hand: [Two-For-One]
    stable: [Saved by the Sigil, Yay]
  Bo:
    stable: [Saved by the Sigil, Narwhal, Rhinocorn]
moves:
  - Ada plays Two-For-One
expect:
  outcomes: 1
  always:
    - Saved by the Sigil in Ada's stable; Saved by the Sigil in Bo's stable
