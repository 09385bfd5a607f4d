title: The first edition's Llamacorn also shuffles the discard pile into the deck
tags: [and-then]
base: first-edition
players:
  Ada:
    hand: [Llamacorn, Yay]
  Bo:
    hand: [Good Deal]
discard: [Narwhal]
moves:
  - Ada plays Llamacorn
expect:
  outcomes: 1
  always:
    - 0 cards in discard; Yay in deck; Good Deal in deck; Narwhal in deck
