title: Frankencorn costs a card, and may be sacrificed to play another player's card in their place
tags: [stable-answers, ultimate-unicorns]
base: chaos
players:
  Ada:
    hand: [Frankencorn, Yoink!]
  Bo:
    hand: [Weeniecorn]
until: moves
moves:
  - Ada plays Frankencorn
  - Bo plays Weeniecorn
  - Ada uses Frankencorn
expect:
  always:
    - Yoink! in discard; Frankencorn in discard
  possible:
    - Weeniecorn in Ada's stable
