title: Can I use Destabilize to put another player's Upgrade in my own Stable?
answer: >-
  Yes. You pick the Stable that it is played into, and yours is one of them.
tags: [redirect]
authority: printed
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
