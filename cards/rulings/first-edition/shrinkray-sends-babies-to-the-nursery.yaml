title: Does Unicorn Shrinkray put a Baby Unicorn in the discard pile?
answer: No. A Baby that would go anywhere but a Stable goes to the Nursery.
tags: [baby]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=14275&oldid=14274&title=UU_-_Baby_Unicorn_Card
base: first-edition
players:
  Ada:
    hand: [Unicorn Shrinkray]
  Bo:
    stable: [Baby Narwhal, Narwhal]
nursery: [Baby Unicorn x2]
moves:
  - Ada plays Unicorn Shrinkray
  - Ada picks Bo
expect:
  always:
    - Baby Narwhal not in discard; Narwhal in discard; Bo has 2 unicorns
  possible:
    - Baby Narwhal in nursery
