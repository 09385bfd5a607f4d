title: The first edition's Majestic Flying Unicorn may take a Unicorn
tags: [search]
base: first-edition
players:
  Ada:
    hand: [Majestic Flying Unicorn]
  Bo: {}
discard: [Good Deal, Narwhal]
moves:
  - Ada plays Majestic Flying Unicorn
expect:
  outcomes: 2
  always:
    - Good Deal in discard
  possible:
    - Narwhal in Ada's hand
