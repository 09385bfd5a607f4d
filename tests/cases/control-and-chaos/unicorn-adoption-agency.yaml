title: With two Basic Unicorns, Unicorn Adoption Agency may discard a card to bring a Baby
tags: [and-then]
base: control
players:
  Ada:
    hand: [Yoink!]
    stable: [Weeniecorn x2, Unicorn Adoption Agency]
  Bo: {}
phase: beginning
nursery: [Baby Pegacorn]
expect:
  outcomes: 2
  possible:
    - Baby Pegacorn in Ada's stable; Yoink! in discard
