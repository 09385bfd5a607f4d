title: Can Control and Chaos be mixed with the base game?
answer: >-
  Yes. The publisher allows it, but warns that the base game's older wording may confuse. The two
  decks hold 316 cards together, counting reference cards.
tags: [setup]
authority: publisher
source: https://unstable-unicorns-control-and-chaos.backerkit.com/faq
base: control
players:
  Ada:
    hand: [Unicorn Trap]
  Bo:
    stable: [Greedy Flying Unicorn]
moves:
  - Ada plays Unicorn Trap
expect:
  outcomes: 1
  always:
    - Greedy Flying Unicorn in Ada's stable; 1 card in Ada's hand
