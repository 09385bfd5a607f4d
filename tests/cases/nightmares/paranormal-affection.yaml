title: Paranormal Affection may draw two cards as it enters
tags: [enter-leave]
players:
  Ada:
    hand: [Paranormal Affection]
  Bo: {}
moves:
  - Ada plays Paranormal Affection
expect:
  outcomes: 2
  possible:
    - 2 cards in Ada's hand
