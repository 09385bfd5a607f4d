title: Barbed Wire sees what Unicorn Shrinkray takes out and puts in
tags: [silently, send]
base: first-edition
players:
  Ada:
    hand: [Unicorn Shrinkray]
  Bo:
    hand: [unknown x3]
    stable: [Narwhal, Barbed Wire]
nursery: [Baby Narwhal]
moves:
  - Ada plays Unicorn Shrinkray
  - Ada picks Bo
expect:
  always:
    - 1 card in Bo's hand; Baby Narwhal in Bo's stable
