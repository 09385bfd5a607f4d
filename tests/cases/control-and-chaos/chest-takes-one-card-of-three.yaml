title: Trapped Chest replaces one card of a larger draw
tags: [prevent]
base: chaos
players:
  Ada:
    hand: [Wishing Well, Yoink!, Weeniecorn]
  Bo:
    hand: [Trapped Chest]
moves:
  - Ada plays Wishing Well
  - Ada discards Yoink!
  - Bo plays Trapped Chest
expect:
  always:
    - 2 cards in Ada's hand; Trapped Chest in discard
