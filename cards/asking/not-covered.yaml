# Real cards, sets and games that we do not have. A question that names one is told so, and is
# never given a ruling on something that only sounds like it.

cards:
  the promos:
    - Cupcakes for Everyone
    - Disaster Relief Unicorn
    - Eternal Youth Unicorn
    - Gamercorn
    - Sharing Is Caring
    - The Magical Pugicorn
  another set:
    - Double Agent Unicorn
    - Dumpster Diving Unicorn
    - Entitled Unicorn
    - Total Stud Unicorn
    - Unexpected Miracle Unicorn
    - Unicorn Speed
    - Vanillacorn
  other UNO decks:
    - Wild Shuffle Hands
    - Wild Swap Hands
    - Wild Customizable
    - Skip Everyone
    - Wild Draw Two
    - Draw Five
    - Draw Six
    - Draw Ten

sets and games:
  - Travel Edition
  - Kids Edition
  - UNO Flip
  - UNO Attack
  - No Mercy
  - Blackjack
  - Catan
  - Checkers
  - Chess
  - Exploding Kittens
  - Hearthstone
  - Here to Slay
  - Llamas Unleashed
  - Magic the Gathering
  - Monopoly
  - Munchkin
  - Phase 10
  - Poker
  - Pokemon
  - Rummy
  - Scrabble
  - Skip-Bo
  - Solitaire
  - Yu-Gi-Oh
