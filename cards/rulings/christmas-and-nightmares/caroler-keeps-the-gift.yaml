title: If the Neigh on my card is itself Neighed, do I keep the card that Unicorn Caroler got me?
answer: Yes. The card is given before the Neigh resolves, whatever becomes of the Neigh.
tags: [caroler]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Caroler&diff=35954&oldid=19511
players:
  Ada:
    hand: [Narwhal, Super Neigh]
    stable: [Unicorn Caroler]
  Bo:
    hand: [Neigh, Yay]
moves:
  - Ada plays Narwhal
  - Bo plays Neigh
  - Ada plays Super Neigh
expect:
  outcomes: 1
  always:
    - Narwhal in Ada's stable; Yay in Ada's hand
