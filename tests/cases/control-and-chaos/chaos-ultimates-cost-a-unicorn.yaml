title: >-
  Shadow Unicorn, The Reaper Unicorn, Valkyrie Unicorn and Unicorn of Foreboding Doom each cost a
  Unicorn
tags: [ultimate-unicorns]
base: chaos
players:
  Ada:
    hand: [Shadow Unicorn, Valkyrie Unicorn]
  Bo:
    hand: [The Reaper Unicorn, Unicorn of Foreboding Doom]
until: moves
moves:
  - Ada plays Shadow Unicorn
  - Bo plays The Reaper Unicorn
  - Ada plays Valkyrie Unicorn
  - Bo plays Unicorn of Foreboding Doom
expect:
  outcomes: 1
  always:
    - 0 cards in Ada's stable; 0 cards in Bo's stable; 4 cards in discard
