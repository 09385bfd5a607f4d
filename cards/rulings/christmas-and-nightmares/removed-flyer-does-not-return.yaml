title: Does a Flying Unicorn come back if Heeeeere's Stabby removes it from the game?
answer: >-
  No. A removed card goes back in the box for good, and was neither sacrificed nor destroyed. So it
  is with Demonicorn, Hex Neigh, Strange Craft Project and Unicorn Slasher.
tags: [exile, flyers]
authority: wiki
source: http://unstablegameswiki.com/index.php?oldid=32041&title=UU_Game_Terminology_-_Remove
players:
  Ada:
    hand: [Heeeeere's Stabby]
  Bo:
    stable: [Greedy Flying Unicorn]
moves:
  - Ada plays Heeeeere's Stabby
expect:
  outcomes: 1
  always:
    - 0 cards in Bo's stable; 0 cards in Bo's hand; Greedy Flying Unicorn not in discard
