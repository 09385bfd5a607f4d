title: Puppicorn's move is a leaving and an entering
tags: [before-the-turn, enter-leave]
base: first-edition
players:
  Ada:
    hand: [Yay]
    stable: [Barbed Wire]
  Bo:
    hand: [Narwhal]
    stable: [Puppicorn, Barbed Wire]
phase: beginning
expect:
  outcomes: 1
  always:
    - Puppicorn in Ada's stable; Yay in discard; Narwhal in discard
