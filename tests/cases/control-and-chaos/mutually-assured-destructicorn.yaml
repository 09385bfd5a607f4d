title: When Mutually Assured Destructicorn is destroyed, each other player sacrifices a card
tags: [targets]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
    stable: [Retribution]
  Bo:
    stable: [Mutually Assured Destructicorn, Weeniecorn]
  Flo:
    stable: [Raccoonicorn]
moves:
  - Ada plays Unicorn Poison
  - Ada destroys Mutually Assured Destructicorn
expect:
  outcomes: 1
  always:
    - Retribution in discard; Raccoonicorn in discard; Weeniecorn in Bo's stable
