title: Can I Neigh Objection when its owner uses it?
answer: >-
  No. It is already in their Stable, so we read this as using an effect and not as playing a card.
  A third player can still Neigh the card that Objection was protecting.
tags: [stable-answers]
authority: ours
base: control
players:
  Ada:
    hand: [Weeniecorn, Yoink!]
    stable: [Objection]
  Bo:
    hand: [Neigh]
  Flo:
    hand: [Neigh]
moves:
  - Ada plays Weeniecorn
  - Bo plays Neigh
  - Ada uses Objection
expect:
  outcomes: 2
  always:
    - Neigh in Bo's hand; Yoink! in discard; Objection in Ada's stable
  possible:
    - Weeniecorn in Ada's stable; Neigh in Flo's hand
    - Weeniecorn in discard; 0 cards in Flo's hand
