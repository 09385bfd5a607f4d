title: Excited Sealicorn may discard a card to bring an Upgrade from the hand
tags: [bring]
base: control
players:
  Ada:
    hand: [Excited Sealicorn, Weeniecorn, Retribution]
  Bo: {}
moves:
  - Ada plays Excited Sealicorn
  - Ada uses Excited Sealicorn
  - Ada discards Weeniecorn
expect:
  outcomes: 1
  always:
    - Retribution in Ada's stable; Weeniecorn in discard
