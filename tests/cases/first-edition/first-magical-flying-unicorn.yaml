title: The first edition's Magical Flying Unicorn may take a Magic card
tags: [search]
base: first-edition
players:
  Ada:
    hand: [Magical Flying Unicorn]
  Bo: {}
discard: [Good Deal, Narwhal]
moves:
  - Ada plays Magical Flying Unicorn
expect:
  outcomes: 2
  always:
    - Narwhal in discard
  possible:
    - Good Deal in Ada's hand
