title: Dirty Mind searches for a card of its own expansion
tags: [search]
players:
  Ada:
    hand: [Dirty Mind]
  Bo: {}
deck: [Narwhal, Twinkicorn, Unicorn Hangover, Humbug]
moves:
  - Ada plays Dirty Mind
expect:
  outcomes: 2
  always:
    - 1 card in Ada's hand; Narwhal in deck; Humbug in deck
