title: In the first edition, do I win the moment that I reach seven Unicorns?
answer: >-
  No. Since the rule sheet of June 2018, the win waits until every effect has resolved, as it does
  now. Only the very first sheet gave the win at once.
tags: [win, chain]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=36350&oldid=prev&printable=yes&title=UU_Game_Terminology_-_Winning
base: first-edition
players:
  Ada:
    hand: [Extremely Destructive Unicorn]
    stable: [Basic Unicorn x6]
  Bo:
    stable: [Narwhal]
moves:
  - Ada plays Extremely Destructive Unicorn
expect:
  always:
    - Ada has 6 unicorns; game goes on
