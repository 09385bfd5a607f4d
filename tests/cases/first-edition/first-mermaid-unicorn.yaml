title: The first edition's Mermaid Unicorn is optional, and reaches its own Stable
tags: [targets]
base: first-edition
players:
  Ada:
    hand: [Mermaid Unicorn]
    stable: [Nanny Cam]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays Mermaid Unicorn
expect:
  outcomes: 4
  possible:
    - Nanny Cam in Ada's hand
    - Mermaid Unicorn in Ada's hand
    - Narwhal in Bo's hand
    - 0 cards in Ada's hand; 0 cards in Bo's hand
