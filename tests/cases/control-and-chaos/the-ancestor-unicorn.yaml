title: The Ancestor Unicorn costs a Unicorn, and fetches one
tags: [ultimate-unicorns, search]
base: control
players:
  Ada:
    hand: [The Ancestor Unicorn]
    stable: [Weeniecorn]
  Bo: {}
deck: [Raccoonicorn]
moves:
  - Ada plays The Ancestor Unicorn
expect:
  outcomes: 2
  always:
    - Raccoonicorn in Ada's stable; Ada has 2 unicorns
