title: Destabilize chooses the Stable that an Upgrade enters
tags: [redirect]
base: control
players:
  Ada:
    hand: [Retribution]
  Bo:
    hand: [Destabilize]
  Flo: {}
moves:
  - Ada plays Retribution
  - Bo plays Destabilize
expect:
  always:
    - Destabilize in discard; Retribution not in discard
  possible:
    - Retribution in Bo's stable
    - Retribution in Flo's stable
