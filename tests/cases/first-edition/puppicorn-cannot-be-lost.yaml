title: Puppicorn can be neither sacrificed nor destroyed
tags: [immunity]
base: first-edition
players:
  Ada:
    hand: [Two-For-One]
    stable: [Puppicorn, Yay]
  Bo:
    stable: [Puppicorn, Narwhal, Nanny Cam]
moves:
  - Ada plays Two-For-One
expect:
  outcomes: 1
  always:
    - Puppicorn in Ada's stable; Puppicorn in Bo's stable; Yay in discard; Narwhal in discard
    - Nanny Cam in discard
