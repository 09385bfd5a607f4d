title: Unicorn Hangover makes another player skip a turn
tags: [skip-turn]
players:
  Ada:
    hand: [Unicorn Hangover]
  Bo: {}
  Flo: {}
until: turn
moves:
  - Ada plays Unicorn Hangover
  - Ada picks Bo
expect:
  always:
    - next is Flo
