title: A position can say that a card is on loan
tags: [loans]
base: first-edition
players:
  Ada:
    stable: [Unicorn Lasso, Narwhal]
  Bo: {}
phase: end
loans: [{card: Narwhal, from: Bo, to: Ada, by: Unicorn Lasso}]
expect:
  outcomes: 1
  always:
    - Narwhal in Bo's stable
