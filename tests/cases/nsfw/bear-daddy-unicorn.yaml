title: Bear Daddy Unicorn may search for Twinkicorn
tags: [search, named-cards]
players:
  Ada:
    hand: [Bear Daddy Unicorn]
  Bo: {}
deck: [Narwhal, Twinkicorn]
moves:
  - Ada plays Bear Daddy Unicorn
expect:
  outcomes: 2
  possible:
    - Twinkicorn in Ada's hand; Narwhal in deck
