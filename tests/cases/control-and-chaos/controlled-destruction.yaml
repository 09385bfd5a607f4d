title: The card that Controlled Destruction destroys triggers nothing of its own
tags: [silently]
base: control
players:
  Ada:
    hand: [Controlled Destruction]
    stable: [Weeniecorn]
  Bo:
    stable: [Mutually Assured Destructicorn]
moves:
  - Ada plays Controlled Destruction
  - Ada picks Mutually Assured Destructicorn
expect:
  outcomes: 1
  always:
    - Mutually Assured Destructicorn in discard; Weeniecorn in Ada's stable
