title: Paranormal Affection keeps its Stable's Upgrades from being destroyed, itself too
tags: [immunity]
players:
  Ada:
    hand: [Targeted Destruction]
  Bo:
    stable: [Paranormal Affection, Yay]
moves:
  - Ada plays Targeted Destruction
expect:
  refused: impossible-play
