title: Unicorn Abduction sends a Baby to the Nursery, and then goes itself
tags: [send, baby]
base: control
players:
  Ada:
    stable: [Unicorn Abduction, Baby Pegacorn]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - Baby Pegacorn in nursery; Unicorn Abduction in discard; 1 card in Ada's hand
