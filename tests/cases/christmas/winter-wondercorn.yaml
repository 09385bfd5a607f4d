title: Winter Wondercorn draws when an Upgrade enters its Stable, whoever played it
tags: [whenever]
players:
  Ada:
    hand: [Yay]
    stable: [Winter Wondercorn]
  Bo:
    stable: [Winter Wondercorn]
moves:
  - Ada plays Yay into Bo's stable
expect:
  outcomes: 1
  always:
    - 1 card in Bo's hand; 0 cards in Ada's hand
