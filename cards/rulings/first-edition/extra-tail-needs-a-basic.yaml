title: Can I play Extra Tail with only a Baby Unicorn in my Stable?
answer: No. Extra Tail and Rainbow Mane need a Basic Unicorn card in the Stable that they enter.
tags: [entry-conditions]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=20032&oldid=18848&title=UU_-_Basic_Unicorn_Card
base: first-edition
players:
  Ada:
    hand: [Extra Tail]
    stable: [Baby Unicorn]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays Extra Tail
expect:
  refused: entry-conditions
