# Other wordings of the rulings in cards/rulings/nsfw. docs/architecture.md has the format.

pony-play-is-no-draw:
  No: The pull from Pony Play is not a draw.
  asked:
    - pony play with unicorn tax
    - pony play with extremely small backpack
