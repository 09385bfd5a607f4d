# Who stands behind each value of an option. A value that is not here is a house rule.
# Where an option takes a number, `usual` stands for its default.
pandas_shielded_from:
  all_effects: {publisher: No effect can pick or affect a Panda.}
  unicorn_effects: {superseded: Only effects that name Unicorns miss Pandas.}
flyers:
  trigger: {printed: "A Flying Unicorn goes to the discard pile, and then returns."}
  replacement: {wiki: A Flying Unicorn goes straight to the hand.}
neigh_reopens:
  "true": {wiki: A card whose Neigh was cancelled can be Neighed again.}
  "false": {house: A card whose Neigh was cancelled resolves at once.}
empty_deck:
  ends_game: {printed: The game ends when the deck runs out.}
  reshuffle: {publisher: The discard pile is shuffled into a new deck.}
brought_cards_are_played:
  "false": {publisher: "A card that an effect brings in is not played, and cannot be Neighed."}
  "true": {literal: "A card that an effect brings in is played, and can be Neighed."}
babies_change_stables:
  "true": {wiki: A Baby can be stolen and moved.}
  "false": {literal: A Baby enters a Stable only from the Nursery.}
name_targets:
  after_neighs: {wiki: Targets are named after the Neighs.}
  before_neighs: {wiki: Targets are named before the Neighs.}
unicorns_to_win:
  usual: {printed: "The goal is 7 Unicorns, or 6 with six to eight players."}
hand_limit:
  usual: {printed: The hand limit is 7.}
starting_hand:
  usual: {printed: Each player is dealt 5 cards.}
rules_revision:
  "2": {wiki: The rules as corrected from the wiki.}
  "1": {house: "Our first reading, which older saved games keep."}
scoring:
  winner_scores: {printed: The round's winner scores the others' cards.}
  lowest_wins: {printed: "Each player scores their own cards, and the lowest total wins."}
points_to_win:
  usual: {printed: The game is to 500 points.}
two_player_reverse:
  skips: {publisher: "With two players, whoever plays a Reverse goes again."}
  plain: {literal: "With two players, the other player goes next after a Reverse."}
bluffing:
  "true": {printed: "A Wild Draw Four can be a bluff, and can be challenged."}
  "false": {house: "A Wild Draw Four must be lawful, and there is no challenge."}
guessed_card:
  bottom: {ours: A guessed card goes to the bottom of the pile.}
  top: {house: A guessed card goes on top of the pile.}
foreheads_score:
  "true": {ours: Forehead cards are scored.}
  "false": {house: Only hands are scored.}
stacking:
  "false": {publisher: A penalty cannot be passed on.}
  "true": {house: A penalty can be passed on with a card of the same kind.}
draw_until_playable:
  "false": {printed: A player draws one card.}
  "true": {house: A player draws until a card can be played.}
