title: >-
  Nightmare: Exorcise Regimen trades its victim's hand for one card
tags: [and-then]
players:
  Ada:
    hand: ["Nightmare: Exorcise Regimen"]
  Bo:
    hand: [Narwhal, Yay, Good Deal]
deck: [Rhinocorn]
moves:
  - "Ada plays Nightmare: Exorcise Regimen into Bo's stable"
expect:
  outcomes: 1
  always:
    - 1 card in Bo's hand; Rhinocorn in Bo's hand; 3 cards in discard
