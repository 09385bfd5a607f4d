title: The Bitchiest Unicorn may make another player discard
tags: [beginning]
players:
  Ada:
    hand: [Narwhal]
    stable: [The Bitchiest Unicorn]
  Bo:
    hand: [Yay]
phase: beginning
expect:
  outcomes: 2
  always:
    - Narwhal in Ada's hand
  possible:
    - Yay in discard
