title: If I steal an Ultimate Unicorn, must I pay its cost?
answer: Yes. The cost is a mandatory enter effect, and is due in every Stable that the card enters.
tags: [ultimate-unicorns, enter-leave]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=36310&oldid=2201&title=UU_-_Ultimate_Unicorn_Card
base: control
players:
  Ada:
    hand: [Unicorn Trap, Yoink!]
  Bo:
    stable: [Unicorn of Glory]
moves:
  - Ada plays Unicorn Trap
expect:
  outcomes: 1
  always:
    - Unicorn of Glory in Ada's stable; Yoink! in discard
