# Other wordings of the rulings in cards/rulings/nsfw.
# docs/architecture.md has the format.

asphyxiation-is-out-with-two:
  Yes: Autoerotic Asphyxiation is left out with two players.
  asked:
    - nsfw cards to remove for two players
    - unicorgy in a two player game
bitchiest-unicorn-needs-a-basic:
  No: You cannot play The Bitchiest Unicorn with no Basic Unicorn in your Stable.
  asked:
    - does the bitchiest unicorn need a basic
    - the bitchiest unicorn with only a baby
pony-play-is-no-draw:
  No: The pull from Pony Play is not a draw.
  asked:
    - pony play with unicorn tax
    - pony play with extremely small backpack
