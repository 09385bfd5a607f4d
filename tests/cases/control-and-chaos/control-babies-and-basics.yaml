title: >-
  The Babies of Control and Chaos go to the Nursery, and their Basic Unicorns to the discard pile
tags: [baby, card-types]
base: control
players:
  Ada:
    hand: [Fire and Brimstone]
    stable: [Corn on the Cob, Raccoonicorn, Red Pandacorn, Suburban Dadicorn, Tech Supporticorn, Angelic Baby Unicorn]
  Bo:
    stable: [Unicorn Tourist]
  Flo:
    stable: [Weeniecorn]
nursery: [Baby Archangel Unicorn, Baby Bearicorn, Baby Belugacorn, Baby Nightmare Unicorn, Baby Pegacorn,
  Baby Penguincorn, Baby Slothicorn, Demonic Baby Unicorn, Million Dollar Baby Unicorn]
moves:
  - Ada plays Fire and Brimstone
expect:
  outcomes: 1
  always:
    - 10 cards in nursery; 8 cards in discard
