title: The Rad Scientist Unicorn costs a card, and may discard two to stop a destroy
tags: [ultimate-unicorns, replacement]
base: control
players:
  Ada:
    hand: [The Rad Scientist Unicorn, Weeniecorn x2]
    stable: [Brain Freeze]
  Bo:
    hand: [Unicorn Poison]
until: moves
moves:
  - Ada plays The Rad Scientist Unicorn
  - Ada sacrifices Brain Freeze
  - Bo plays Unicorn Poison
expect:
  outcomes: 2
  always:
    - Brain Freeze in discard
  possible:
    - The Rad Scientist Unicorn in Ada's stable; 0 cards in Ada's hand
    - The Rad Scientist Unicorn in discard; 2 cards in Ada's hand
