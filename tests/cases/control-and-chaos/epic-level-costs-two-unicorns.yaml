title: Epic Level Unicorn costs two Unicorns
tags: [ultimate-unicorns]
base: chaos
players:
  Ada:
    hand: [Epic Level Unicorn]
    stable: [Weeniecorn x2, Retribution]
  Bo: {}
moves:
  - Ada plays Epic Level Unicorn
expect:
  outcomes: 2
  always:
    - Ada has 1 unicorn; Retribution in Ada's stable
