title: Is an Ultimate Unicorn a Magical Unicorn?
answer: >-
  No. It is a Unicorn of its own type, so a card that speaks of Magical Unicorns, such as Black
  Hole, passes it by.
tags: [ultimate-unicorns, card-types]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=36310&oldid=2201&title=UU_-_Ultimate_Unicorn_Card
base: control
players:
  Ada:
    stable: [Black Hole, The Ancestor Unicorn, Spy Unicorn]
  Bo: {}
phase: beginning
expect:
  outcomes: 1
  always:
    - Spy Unicorn in discard; The Ancestor Unicorn in Ada's stable
