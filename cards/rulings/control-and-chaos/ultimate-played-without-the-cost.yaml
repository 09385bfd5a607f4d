title: Can I play an Ultimate Unicorn if I cannot pay its cost?
answer: >-
  Yes. The cost is an enter effect, of which you do as much as you can. With no card to discard,
  Unicorn of Glory costs nothing.
tags: [ultimate-unicorns, impossible-play]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=36310&oldid=2201&title=UU_-_Ultimate_Unicorn_Card
base: control
players:
  Ada:
    hand: [Unicorn of Glory]
  Bo: {}
moves:
  - Ada plays Unicorn of Glory
expect:
  outcomes: 1
  always:
    - Unicorn of Glory in Ada's stable
