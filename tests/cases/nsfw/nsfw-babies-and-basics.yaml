title: The NSFW Babies go to the Nursery, and its Basic Unicorns to the discard pile
tags: [baby, card-types]
players:
  Ada:
    hand: [Fire and Brimstone]
    stable: [Bye Bye Baby Unicorn, Cannibal Baby Unicorn, Dumpster Baby Unicorn, Horse With a Dildo, Single Unicorn, Stoner Unicorn]
  Bo:
    stable: [Wasted White Unicorn]
  Flo:
    stable: [Shotgun Baby Unicorn]
nursery: [Tasty Baby Unicorn, Upside Down Baby Unicorn]
moves:
  - Ada plays Fire and Brimstone
expect:
  outcomes: 1
  always:
    - 6 cards in nursery; 5 cards in discard
