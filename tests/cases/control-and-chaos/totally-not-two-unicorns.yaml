title: Totally Not Two Unicorns draws a card and plays two, at the cost of the next turn
tags: [play-in-effect, skip-turn]
base: control
players:
  Ada:
    hand: [Totally Not Two Unicorns, Weeniecorn]
  Bo: {}
until: moves
deck: [Raccoonicorn]
moves:
  - Ada plays Totally Not Two Unicorns
  - Ada plays Weeniecorn
  - Ada plays Raccoonicorn
  - Bo draws
  - Bo draws
expect:
  outcomes: 1
  always:
    - Ada has 2 unicorns; 0 cards in Ada's hand; 4 cards in Bo's hand
