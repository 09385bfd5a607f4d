title: Can I play The Bitchiest Unicorn with no Basic Unicorn in my Stable?
answer: >-
  No. You need a Basic Unicorn card in your Stable to play it. The wording of 2019 asked for one in
  any Stable that it entered, by any route.
tags: [entry-conditions]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=20032&oldid=18848&title=UU_-_Basic_Unicorn_Card
players:
  Ada:
    hand: [The Bitchiest Unicorn]
    stable: [Baby Unicorn]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays The Bitchiest Unicorn
expect:
  refused: entry-conditions
