title: Can I play Fire and Brimstone with the first edition's Magical Kittencorn in my Stable?
answer: No. No Magic card can affect that Kittencorn, so you cannot sacrifice all your Unicorns.
tags: [impossible-play, immunity]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=next&oldid=9961&title=UU_Game_Terminology_-_Seven_Sacker
base: first-edition
players:
  Ada:
    hand: [Fire and Brimstone]
    stable: [Magical Kittencorn, Narwhal]
  Bo:
    stable: [Basic Unicorn]
moves:
  - Ada plays Fire and Brimstone
expect:
  refused: impossible-play
