title: Can I discard cards in place of Archangel Unicorn's own three sacrifices?
answer: >-
  Yes. It is in your Stable by then, so its own effect can turn each sacrifice into a discard.
tags: [ultimate-unicorns, replacement]
authority: publisher
source: http://unstablegameswiki.com/index.php?diff=2661&oldid=2348&title=UU_-_Archangel_Unicorn
base: control
players:
  Ada:
    hand: [Archangel Unicorn, Yoink! x2, Wishing Well]
    stable: [Weeniecorn x3]
  Bo: {}
moves:
  - Ada plays Archangel Unicorn
expect:
  possible:
    - Ada has 4 unicorns; 0 cards in Ada's hand
    - Archangel Unicorn in Ada's stable; Weeniecorn x3 in discard; 3 cards in Ada's hand
  never:
    - Ada has 4 unicorns; 1 card in Ada's hand
