title: Autoerotic Asphyxiation costs a card each turn
tags: [beginning]
players:
  Ada:
    hand: [Yay]
    stable: [Autoerotic Asphyxiation]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - Yay in discard
