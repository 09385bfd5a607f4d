title: Destabilize cannot answer a Unicorn
tags: [redirect]
base: control
players:
  Ada:
    hand: [Weeniecorn]
  Bo:
    hand: [Destabilize]
moves:
  - Ada plays Weeniecorn
expect:
  outcomes: 1
  always:
    - Weeniecorn in Ada's stable; Destabilize in Bo's hand
