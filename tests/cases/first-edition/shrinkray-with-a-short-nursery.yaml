title: Unicorn Shrinkray gives only the Babies that the Nursery has
tags: [counted-amounts]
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
