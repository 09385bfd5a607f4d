title: Dingocorn may send every Baby to the Nursery, and that is no sacrifice or destroy
tags: [send, baby]
base: control
players:
  Ada:
    hand: [Dingocorn]
    stable: [Baby Pegacorn]
  Bo:
    stable: [Baby Bearicorn, Baby Slothicorn, Nutcrackercorn]
moves:
  - Ada plays Dingocorn
expect:
  outcomes: 2
  possible:
    - Baby Pegacorn in nursery; Baby Bearicorn in nursery; Baby Slothicorn in nursery
    - Ada has 2 unicorns; Bo has 3 unicorns
