title: Twinkicorn may search for Bear Daddy Unicorn
tags: [search, named-cards]
players:
  Ada:
    hand: [Twinkicorn]
  Bo: {}
deck: [Narwhal, Bear Daddy Unicorn]
moves:
  - Ada plays Twinkicorn
expect:
  outcomes: 2
  possible:
    - Bear Daddy Unicorn in Ada's hand; Narwhal in deck
