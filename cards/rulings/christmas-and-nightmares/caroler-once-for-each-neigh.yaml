title: Does Unicorn Caroler get me a card for each Neigh on my play?
answer: Yes. It triggers once for each Neigh that is aimed at a card of yours.
tags: [caroler]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Caroler&diff=35954&oldid=19511
players:
  Ada:
    hand: [Narwhal, Super Neigh]
    stable: [Unicorn Caroler]
  Bo:
    hand: [Neigh, Yay]
  Flo:
    hand: [Neigh, Good Deal]
moves:
  - Ada plays Narwhal
  - Bo plays Neigh
  - Ada plays Super Neigh
  - Flo plays Neigh
expect:
  outcomes: 1
  always:
    - Narwhal in discard; Yay in Ada's hand; Good Deal in Ada's hand
