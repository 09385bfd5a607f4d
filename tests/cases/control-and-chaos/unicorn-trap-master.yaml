title: Unicorn Trap Master may discard a card to bring a Downgrade into any Stable
tags: [bring]
base: control
players:
  Ada:
    hand: [Unicorn Trap Master, Weeniecorn, Brain Freeze]
  Bo: {}
moves:
  - Ada plays Unicorn Trap Master
  - Ada uses Unicorn Trap Master
  - Ada discards Weeniecorn
expect:
  outcomes: 2
  possible:
    - Brain Freeze in Bo's stable
    - Brain Freeze in Ada's stable
