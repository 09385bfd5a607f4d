title: Does Humbug get rid of the Magical Unicorns that I already have?
answer: >-
  No. Unless a Downgrade says so, it does nothing to the cards that are already there. Humbug only
  keeps new ones out.
tags: [effect-kinds]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=cur&oldid=6407&title=UU_-_Downgrade_Card
players:
  Ada:
    hand: [Humbug]
  Bo:
    stable: [Ginormous Unicorn, Rhinocorn]
moves:
  - Ada plays Humbug into Bo's stable
expect:
  outcomes: 1
  always:
    - Humbug in Bo's stable; Bo has 3 unicorns
