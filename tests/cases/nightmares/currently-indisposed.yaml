title: >-
  Nightmare: Currently Indisposed costs a Unicorn as it enters, and bars a win
tags: [cannot-win]
players:
  Ada:
    hand: ["Nightmare: Currently Indisposed"]
  Bo:
    hand: [Narwhal, Rhinocorn]
    stable: [Basic Unicorn x6, Double Dutch]
until: moves
moves:
  - "Ada plays Nightmare: Currently Indisposed into Bo's stable"
  - Bo plays Narwhal
  - Bo plays Rhinocorn
expect:
  always:
    - Basic Unicorn x1 in discard; Bo has 7 unicorns; game goes on
