title: Supernatural Selection destroys all of one player's Basic Unicorns
tags: [targets]
players:
  Ada:
    hand: [Supernatural Selection]
  Bo:
    stable: [Basic Unicorn x2, Narwhal, Rhinocorn, Baby Unicorn]
  Flo:
    stable: [Basic Unicorn]
moves:
  - Ada plays Supernatural Selection
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Bo has 2 unicorns; Flo has 1 unicorn; Narwhal in discard; Basic Unicorn x2 in discard
