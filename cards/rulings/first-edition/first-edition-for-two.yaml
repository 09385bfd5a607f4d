title: Which first-edition cards are left out with two players?
answer: >-
  There are 38. They are every Basic Unicorn, Extra Tail, Rainbow Mane, Queen Bee Unicorn, Rainbow
  Unicorn, Extremely Fertile Unicorn, Nanny Cam, Sadistic Ritual, Slowdown, Glitter Bomb and Yay.
  Expansion cards that speak of Basic Unicorns go too. Each player still starts with a Neigh.
tags: [two-players]
authority: publisher
source: https://www.unstableunicorns.com/pages/2-player-rules
base: first-edition
players:
  Ada:
    hand: [Neigh, unknown x5]
    stable: [Baby Unicorn]
  Bo:
    hand: [Neigh, unknown x5]
    stable: [Baby Narwhal]
phase: draw
unknown: rest of the deck
expect:
  always:
    - 7 cards in Ada's hand; 63 cards in deck
