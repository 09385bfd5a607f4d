title: Does Barbed Wire trigger when Unicorn Slasher removes my Unicorn from the game?
answer: Yes. The Unicorn has left your Stable, so whatever waits for a leaving triggers.
tags: [exile, enter-leave]
authority: wiki
source: http://unstablegameswiki.com/index.php?oldid=32041&title=UU_Game_Terminology_-_Remove
players:
  Ada:
    hand: [Unicorn Slasher, Good Deal]
  Bo:
    hand: [Yay]
    stable: [Narwhal, Barbed Wire]
moves:
  - Ada plays Unicorn Slasher
  - Ada uses Unicorn Slasher
  - Ada picks Narwhal
expect:
  outcomes: 1
  always:
    - Yay in discard; Narwhal not in discard; Bo has 0 unicorns
