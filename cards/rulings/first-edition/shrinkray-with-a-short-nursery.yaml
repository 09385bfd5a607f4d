title: What if the Nursery has too few Babies for Unicorn Shrinkray?
answer: >-
  We have the Unicorns go all the same. Their owner gets as many Babies as the Nursery has, and no
  more.
tags: [counted-amounts]
authority: ours
base: first-edition
players:
  Ada:
    hand: [Unicorn Shrinkray]
  Bo:
    stable: [Basic Unicorn x3]
nursery: [Baby Narwhal]
moves:
  - Ada plays Unicorn Shrinkray
  - Ada picks Bo
expect:
  outcomes: 1
  always:
    - Basic Unicorn x3 in discard; Bo has 1 unicorn
