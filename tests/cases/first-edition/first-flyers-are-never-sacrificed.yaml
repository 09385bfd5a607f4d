title: >-
  The first edition's flyers go to the hand in place of a sacrifice, so Unicorn Overboard sees
  nothing
tags: [flyers, replacement]
base: first-edition
players:
  Ada:
    hand: [Extremely Destructive Unicorn, Yay]
    stable: [Magical Flying Unicorn, Unicorn Overboard]
  Bo:
    hand: [Good Deal]
    stable: [Majestic Flying Unicorn, Unicorn Overboard]
  Flo:
    hand: [Narwhal]
    stable: [Swift Flying Unicorn, Unicorn Overboard]
moves:
  - Ada plays Extremely Destructive Unicorn
  - Ada sacrifices Magical Flying Unicorn
expect:
  outcomes: 1
  always:
    - Magical Flying Unicorn in Ada's hand; Majestic Flying Unicorn in Bo's hand
    - Swift Flying Unicorn in Flo's hand
    - 0 cards in discard
