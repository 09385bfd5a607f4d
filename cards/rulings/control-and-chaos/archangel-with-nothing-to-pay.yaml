title: What happens if I play Archangel Unicorn with nothing else to sacrifice or discard?
answer: >-
  It must sacrifice itself. In April 2019 the publisher forbade such a play, but the wiki's later
  page on Ultimate Unicorns allows it, and we follow that.
tags: [ultimate-unicorns, impossible-play]
authority: wiki
source: http://unstablegameswiki.com/index.php?diff=2661&oldid=2348&title=UU_-_Archangel_Unicorn
base: control
players:
  Ada:
    hand: [Archangel Unicorn]
  Bo: {}
moves:
  - Ada plays Archangel Unicorn
expect:
  outcomes: 1
  always:
    - Archangel Unicorn in discard
