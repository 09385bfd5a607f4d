title: >-
  The first edition's flyers go to the hand in place of a destroy, so Unicorn Overboard sees nothing
tags: [flyers, replacement]
base: first-edition
players:
  Ada:
    hand: [Two-For-One]
    stable: [Yay]
  Bo:
    hand: [Good Deal]
    stable: [Annoying Flying Unicorn, Greedy Flying Unicorn, Unicorn Overboard]
moves:
  - Ada plays Two-For-One
  - Ada destroys Annoying Flying Unicorn
  - Ada destroys Greedy Flying Unicorn
expect:
  outcomes: 1
  always:
    - Annoying Flying Unicorn in Bo's hand; Greedy Flying Unicorn in Bo's hand
    - Good Deal in Bo's hand
