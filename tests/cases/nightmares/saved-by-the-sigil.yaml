title: Saved by the Sigil keeps Downgrades out
tags: [play]
players:
  Ada:
    hand: [Slowdown]
  Bo:
    stable: [Saved by the Sigil]
moves:
  - Ada plays Slowdown into Bo's stable
expect:
  refused: play
