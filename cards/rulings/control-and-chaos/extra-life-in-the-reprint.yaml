title: Must Extra Life be sacrificed to bring a Unicorn back?
answer: >-
  Yes. That is so in the Kickstarter print, which we follow. The reprint drops the sacrifice. It
  also changes Alchemist Unicorn's target and Black Hole's requirement, drops "extra" from Archangel
  Unicorn, and lets the card that Destabilize takes be Neighed.
tags: [whenever]
authority: wiki
source: https://unstablegameswiki.com/index.php?diff=38677&oldid=15738&title=Unstable_Unicorns_Gameplay_Updates
base: control
players:
  Ada:
    hand: [Unicorn Poison]
  Bo:
    stable: [Weeniecorn, Extra Life]
moves:
  - Ada plays Unicorn Poison
  - Bo uses Extra Life
expect:
  outcomes: 1
  always:
    - Weeniecorn in Bo's stable; Extra Life in discard
