# Other wordings of the rulings in cards/rulings/christmas-and-nightmares. docs/architecture.md has the format.

one-skip-pays-for-two:
  Yes: One skipped Draw phase pays for both Poltergeist Swipe and Beast Master Unicorn.
  asked:
    - poltergeist swipe when my draw phase is already skipped
    - skip the draw phase for two cards
swipe-is-no-draw:
  No: The pull from Poltergeist Swipe is not a draw.
  asked:
    - poltergeist swipe with unicorn tax
    - is pulling a card the same as drawing
