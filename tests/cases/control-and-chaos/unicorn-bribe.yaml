title: Unicorn Bribe may give up an Upgrade or Downgrade to save a Unicorn
tags: [replacement]
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Weeniecorn, Unicorn Bribe, Brain Freeze]
moves:
  - Ada plays Unicorn Poison
expect:
  outcomes: 3
  possible:
    - Weeniecorn in Bo's stable; Brain Freeze in discard
    - Weeniecorn in Bo's stable; Unicorn Bribe in discard
