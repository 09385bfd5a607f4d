title: Can I Neigh the owner of Unicorn Caroler with my last card?
answer: No. You must give them a card as you Neigh, and you would have none to give.
tags: [caroler]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Caroler&diff=35954&oldid=19511
players:
  Ada:
    hand: [Narwhal]
    stable: [Unicorn Caroler]
  Bo:
    hand: [Neigh]
moves:
  - Ada plays Narwhal
  - Bo plays Neigh
expect:
  refused: caroler
