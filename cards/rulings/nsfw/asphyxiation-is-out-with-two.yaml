title: Is Autoerotic Asphyxiation left out with two players?
answer: >-
  Yes. It is on the publisher's list. So is every Basic Unicorn, and every card that speaks of them,
  which here means Naked Narwhal, The Bitchiest Unicorn and Unicorgy.
tags: [two-players]
authority: publisher
source: https://www.unstableunicorns.com/pages/2-player-rules
players:
  Ada:
    hand: [Neigh, unknown x5]
    stable: [Baby Unicorn]
  Bo:
    hand: [Neigh, unknown x5]
    stable: [Baby Narwhal]
phase: draw
unknown: rest of the deck with nsfw
expect:
  always:
    - 7 cards in Ada's hand; 97 cards in deck
