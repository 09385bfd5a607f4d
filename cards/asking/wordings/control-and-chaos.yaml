# Other wordings of the rulings in cards/rulings/control-and-chaos.
# docs/architecture.md has the format.

archangel-pays-with-discards:
  Yes: You can discard cards in place of Archangel Unicorn's own three sacrifices.
  asked:
    - can archangel unicorn pay for itself
    - archangel unicorn discard instead of its cost
archangel-with-nothing-to-pay:
  asked:
    - archangel unicorn into an empty stable
    - does archangel unicorn sacrifice itself
control-mixes-with-the-base-game:
  Yes: Control and Chaos can be mixed with the base game.
  asked:
    - shuffle control and chaos into the original deck
    - how many cards are in control and chaos
control-plays-as-the-base-game:
  Yes: A turn in Control or Chaos is the same as in the base game.
  asked:
    - how to set up control and chaos
    - are the rules different in control and chaos
dread-pirate-at-the-hand-limit:
  No: With Dread Pirate Unicorn about and nine cards in hand, you discard two, not four.
  asked:
    - dread pirate unicorn and the hand limit
    - end of turn discards with dread pirate
dread-pirate-before-universicorn:
  asked:
    - dread pirate with parallel universicorn
    - draw two instead of discarding two
dread-pirate-does-not-double-itself:
  No: Dread Pirate Unicorn does not double its own discards.
  asked:
    - dread pirate unicorn infinite loop
    - does patient zero unicorn trigger itself
dread-pirate-does-not-raise-a-cost:
  Yes: With Dread Pirate Unicorn about, one card to discard is still enough for Wishing Well.
  asked:
    - only one card to discard with dread pirate
    - does dread pirate unicorn double costs
extra-life-in-the-reprint:
  Yes: Extra Life must be sacrificed to bring a Unicorn back.
  asked:
    - what changed in the control and chaos reprint
    - my extra life does not say sacrifice
game-master-limit-comes-last:
  asked:
    - when is the hand limit checked with game master unicorn
    - borrowed game master unicorn hand limit
hypnocorn-comes-before-the-cost:
  No: If Hypnocorn stops your Unicorn's effect, you pay none of its cost.
  asked:
    - when is hypnocorn used
    - do I still discard if hypnocorn stops me
hypnocorn-stops-a-replacement:
  No: Once Hypnocorn has stopped Black Knight Unicorn, no other card can save the Unicorn.
  asked:
    - hypnocorn against a replacement effect
    - hypnocorn against black knight
not-every-instant-is-a-neigh:
  No: Unwind and Rewind is not a Neigh.
  asked:
    - is every instant a neigh
    - which instants count as neigh cards
patient-zero-then-another-replacement:
  Yes: Another card can replace each of the two sacrifices that Patient Zero Unicorn asks for.
  asked:
    - patient zero unicorn with archangel unicorn
    - can a replacement be replaced
stolen-ultimate-costs-again:
  Yes: If you steal an Ultimate Unicorn, you must pay its cost.
  asked:
    - is an ultimate's cost paid again when it moves
    - stealing an ultimate unicorn
ultimate-is-not-magical:
  No: An Ultimate Unicorn is not a Magical Unicorn.
  asked:
    - do ultimate unicorns count as magical
    - does black hole take an ultimate unicorn
ultimate-played-without-the-cost:
  Yes: You can play an Ultimate Unicorn even if you cannot pay its cost.
  asked:
    - ultimate unicorn as my last card
    - not enough cards for an ultimate unicorn
unicornucopia-is-taxed-once:
  asked:
    - unicornucopia and unicorn tax loop
    - does unicorn tax cost a card for each card drawn
