title: Unicorn Black Market takes two cards, and its victim may take a different one
tags: [pull-choose]
base: control
players:
  Ada:
    hand: [Unicorn Black Market, Yoink!]
  Bo:
    hand: [Weeniecorn, Raccoonicorn]
moves:
  - Ada plays Unicorn Black Market
expect:
  outcomes: 2
  always:
    - Weeniecorn in Ada's hand; Raccoonicorn in Ada's hand
  possible:
    - Yoink! in Bo's hand
