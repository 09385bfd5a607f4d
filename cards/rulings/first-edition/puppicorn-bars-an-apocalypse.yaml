title: Can I play Fire and Brimstone while Puppicorn is in my Stable?
answer: >-
  No. Puppicorn cannot be sacrificed, so you cannot sacrifice all your Unicorns. The same goes for
  Phantom Unicorn.
tags: [impossible-play, immunity]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=cur&oldid=9961&title=UU_Game_Terminology_-_Seven_Sacker
base: first-edition
players:
  Ada:
    hand: [Fire and Brimstone]
    stable: [Puppicorn, Narwhal]
  Bo:
    stable: [Basic Unicorn]
moves:
  - Ada plays Fire and Brimstone
expect:
  refused: impossible-play
