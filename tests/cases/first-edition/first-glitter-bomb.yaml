title: The first edition's Glitter Bomb may sacrifice a card to destroy one
tags: [and-then]
base: first-edition
players:
  Ada:
    stable: [Glitter Bomb, Nanny Cam]
  Bo:
    stable: [Narwhal]
phase: beginning
expect:
  outcomes: 3
  possible:
    - Nanny Cam in discard; Narwhal in discard
    - Glitter Bomb in discard; Narwhal in discard
