title: Does Retribution trigger when Dingocorn sends my Baby to the Nursery?
answer: >-
  No. We read this as a plain move: the Baby leaves your Stable, but it is neither sacrificed nor
  destroyed.
tags: [send, baby]
authority: ours
base: control
players:
  Ada:
    hand: [Dingocorn]
    stable: [Weeniecorn]
  Bo:
    stable: [Baby Bearicorn, Retribution]
moves:
  - Ada plays Dingocorn
  - Ada uses Dingocorn
expect:
  outcomes: 1
  always:
    - Baby Bearicorn in nursery; Ada has 2 unicorns; Retribution in Bo's stable
