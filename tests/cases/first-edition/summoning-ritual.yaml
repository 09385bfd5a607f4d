title: Summoning Ritual may discard two Unicorns to bring one back, even one of those
tags: [and-then]
base: first-edition
players:
  Ada:
    hand: [Narwhal, Basic Unicorn, Yay]
    stable: [Summoning Ritual]
  Bo: {}
phase: beginning
discard: [Rhinocorn]
expect:
  outcomes: 4
  always:
    - Yay in Ada's hand
  possible:
    - Rhinocorn in Ada's stable; Narwhal in discard; Basic Unicorn in discard
    - Narwhal in Ada's stable
