# Other wordings of the rulings in cards/rulings/christmas-and-nightmares.
# docs/architecture.md has the format.

blessing-wins-through-reindeer:
  Yes: With Dragon's Blessing, you can win despite Oh, Deer, Catastrophe or Otter Devastation.
  asked:
    - dragon's blessing against reindeer
    - dragon's blessing against cats and otters
caroler-keeps-the-gift:
  Yes: You keep the card that Unicorn Caroler got you, even if the Neigh is stopped.
  asked:
    - when is the card given for unicorn caroler
    - unicorn caroler and a countered neigh
caroler-needs-a-card-to-give:
  No: You cannot Neigh the owner of Unicorn Caroler with your last card.
  asked:
    - no card to give to unicorn caroler
    - neigh against caroler with an empty hand
caroler-once-for-each-neigh:
  Yes: Unicorn Caroler gets you a card for each Neigh on your play.
  asked:
    - two neighs against unicorn caroler
    - how often does unicorn caroler trigger
humbug-leaves-unicorns-in-place:
  No: Humbug does not get rid of the Magical Unicorns that you already have.
  asked:
    - is humbug retroactive
    - do I lose my magical unicorns to humbug
one-skip-pays-for-two:
  Yes: One skipped Draw phase pays for both Poltergeist Swipe and Beast Master Unicorn.
  asked:
    - poltergeist swipe when my draw phase is already skipped
    - skip the draw phase for two cards
reindeer-do-not-win:
  No: You cannot win with Oh, Deer in your Stable.
  asked:
    - do reindeer count as unicorns
    - can I win with catastrophe
    - can I win with otter devastation
removed-card-has-left:
  Yes: Barbed Wire triggers when a Unicorn is removed from the game.
  asked:
    - does removing a card count as leaving
    - leave effects of a removed unicorn
removed-flyer-does-not-return:
  No: A Flying Unicorn that is removed from the game does not come back.
  asked:
    - is removing from the game a destroy
    - where does a removed card go
swipe-is-no-draw:
  No: The pull from Poltergeist Swipe is not a draw.
  asked:
    - poltergeist swipe with unicorn tax
    - is pulling a card the same as drawing
