title: Whoever would destroy Unicorn of Betrayal may steal it instead
tags: [wider-replacements]
base: chaos
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Unicorn of Betrayal]
moves:
  - Ada plays Unicorn Poison
  - Ada uses Unicorn of Betrayal
expect:
  outcomes: 1
  always:
    - Unicorn of Betrayal in Ada's stable
