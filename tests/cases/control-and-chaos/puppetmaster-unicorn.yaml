title: Puppetmaster Unicorn's own cost lets it make up to two other players discard
tags: [whenever, ultimate-unicorns]
base: chaos
players:
  Ada:
    hand: [Puppetmaster Unicorn, Yoink! x2]
  Bo:
    hand: [Weeniecorn]
  Flo:
    hand: [Raccoonicorn]
moves:
  - Ada plays Puppetmaster Unicorn
expect:
  outcomes: 4
  always:
    - 1 card in Ada's hand
  possible:
    - Weeniecorn in discard; Raccoonicorn in discard
    - Weeniecorn in Bo's hand; Raccoonicorn in discard
