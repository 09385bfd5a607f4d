title: Is a turn in Control or Chaos the same as in the base game?
answer: >-
  Yes. Set-up and the turn are unchanged. You draw, take one action, and discard down to seven.
tags: [setup, phases]
authority: wiki
source: http://unstablegameswiki.com/index.php?title=Unstable_Unicorns_-_Control_%26_Chaos_Rules
base: control
players:
  Ada:
    hand: [unknown x6]
    stable: [Baby Pegacorn]
  Bo:
    hand: [unknown x5]
    stable: [Baby Bearicorn]
phase: beginning
until: turn
moves:
  - Ada draws
expect:
  always:
    - 7 cards in Ada's hand; 1 card in discard; next is Bo
