title: Rainbow Mane may bring a Basic Unicorn from the hand
tags: [bring]
base: first-edition
players:
  Ada:
    hand: [Basic Unicorn, Rhinocorn]
    stable: [Narwhal, Rainbow Mane]
  Bo:
    hand: [Neigh]
phase: beginning
expect:
  outcomes: 2
  always:
    - Rhinocorn in Ada's hand; Neigh in Bo's hand
  possible:
    - Basic Unicorn in Ada's stable
