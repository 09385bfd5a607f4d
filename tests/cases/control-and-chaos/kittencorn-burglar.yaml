title: Kittencorn Burglar discards a card to take two from the discard pile
tags: [and-then]
base: chaos
players:
  Ada:
    hand: [Kittencorn Burglar, Yoink!]
  Bo: {}
discard: [Weeniecorn, Retribution]
moves:
  - Ada plays Kittencorn Burglar
expect:
  outcomes: 3
  always:
    - 2 cards in Ada's hand; Kittencorn Burglar in discard
  possible:
    - Weeniecorn in Ada's hand; Retribution in Ada's hand
