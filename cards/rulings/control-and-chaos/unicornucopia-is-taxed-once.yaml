title: With Unicorn Tax, how many cards do I discard for Unicornucopia?
answer: Just one. Drawing up to your hand limit is one draw, and the discard comes at its end.
tags: [whenever]
authority: wiki
source: https://www.unstablegameswiki.com/index.php?diff=next&oldid=3386&title=UU_-_Unicorn_Tax
base: control
players:
  Ada:
    hand: [Unicornucopia]
    stable: [Unicorn Tax]
  Bo: {}
moves:
  - Ada plays Unicornucopia
expect:
  always:
    - 6 cards in Ada's hand; 2 cards in discard
