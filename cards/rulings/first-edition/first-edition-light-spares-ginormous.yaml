title: Does the first edition's Blinding Light make Ginormous Unicorn count as one?
answer: >-
  No. In the second print it stops only triggered effects. Continuous ones go on, so Ginormous
  Unicorn still counts as two.
tags: [blank-triggers]
authority: wiki
source: http://unstablegameswiki.com/index.php?direction=prev&oldid=32748&title=UU_Game_Terminology_-_Blinding_Effect
base: first-edition
players:
  Ada:
    hand: [Ginormous Unicorn]
    stable: [Basic Unicorn x5, Blinding Light]
  Bo: {}
moves:
  - Ada plays Ginormous Unicorn
expect:
  always:
    - Ada has 7 unicorns; Ada wins
