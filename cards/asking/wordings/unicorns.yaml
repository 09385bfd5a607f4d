# Other wordings of the rulings in cards/rulings/unicorns. docs/architecture.md has the format.

americorn-is-random-under-nanny-cam:
  No: Nanny Cam does not let you pick a card with Americorn.
  asked:
    - is americorn still random if their hand is face up
annoying-victim-picks-the-discard:
  Yes: With Annoying Flying Unicorn, the other player picks their own discard.
anyone-may-neigh:
  Yes: You can Neigh a card that is aimed at somebody else.
  asked:
    - who is allowed to neigh
    - neigh for another player when I am not the target
    - can a third player join in with a neigh
baby-can-be-stolen:
  Yes: A Baby Unicorn can be stolen.
  asked:
    - are babies safe from stealing
    - take or swap another player's baby
baby-cannot-be-stolen-old-rule:
  No: If Babies enter a Stable only from the Nursery, you cannot steal one.
back-kick-hits-pandas-old-ruling:
  Yes: Under the older Panda ruling, Back Kick can hit a Panda.
back-kick-misses-pandas:
  No: Back Kick cannot hit a Panda.
  asked:
    - do effects that say a card work on pandas
    - return a panda to the hand
back-kick-on-a-baby:
  Yes: You still discard when Back Kick hits your Baby Unicorn.
  asked:
    - where does a back kicked baby go
    - does a returned baby go to my hand
back-kick-on-an-empty-hand:
  Yes: A player with an empty hand must discard the card that Back Kick returns.
  asked:
    - can I discard the same card that was back kicked
barbed-wire-before-greedy-draw:
  No: If Greedy Flying Unicorn was your last card, Barbed Wire does not take the card that it draws.
  asked:
    - barbed wire with an empty hand
barbed-wire-destroyed-with-a-unicorn:
  Yes: You still discard when Barbed Wire is destroyed together with a Unicorn.
  asked:
    - does barbed wire trigger as it is destroyed
barbed-wire-twice-for-a-swap:
  Yes: Unicorn Swap makes you discard twice to Barbed Wire.
  asked:
    - how many discards for barbed wire when unicorns are traded
beginning-effects-are-optional:
  No: You do not have to use Glitter Bomb.
  asked:
    - must I use my upgrade each turn
    - is a start of turn effect optional
beginning-effects-on-the-extra-turn:
  Yes: Your beginning-of-turn effects trigger again on an extra turn.
  asked:
    - do upgrades work again on my second turn
    - do I draw on the extra turn
black-knight-cannot-stop-a-sacrifice:
  No: Black Knight Unicorn cannot step in for a sacrifice.
  asked:
    - does black knight protect from being sacrificed
black-knight-saves-stabby:
  He: Black Knight Unicorn can save Stabby, but then Stabby was never destroyed, and does not trigger.
  asked:
    - if black knight dies instead does stabby trigger
black-knight-targeted-too:
  No: Black Knight Unicorn cannot save another Unicorn when Two-For-One targets him too.
  asked:
    - black knight is destroyed at the same time as another unicorn
blanked-baby-goes-to-nursery:
  No: A Baby that is destroyed under Blinding Light does not go to the discard pile.
  asked:
    - does blinding light affect babies
blanked-flyer-does-not-return:
  No: A Flying Unicorn that is destroyed under Blinding Light does not return to your hand.
  asked:
    - does blinding light stop flyers coming back
blanked-ginormous-can-neigh:
  Yes: Under Blinding Light, Ginormous Unicorn does not stop you from playing Neighs.
  asked:
    - how many does ginormous count for under blinding light
blanked-kittencorn-can-be-poisoned:
  Yes: Unicorn Poison can destroy Magical Kittencorn under Blinding Light.
  asked:
    - does kittencorn lose its protection to blinding light
blanked-queen-bee-bars-nothing:
  Yes: You can play a Basic Unicorn while Queen Bee Unicorn is under Blinding Light.
  asked:
    - does blinding light stop queen bee
    - does my queen bee still stop basic unicorns when I have blinding light
blatant-thievery-is-a-choice:
  Yes: You pick the card that you take with Blatant Thievery.
  asked:
    - is blatant thievery random
    - do I see their whole hand with blatant thievery
blatant-thievery-needs-a-hand:
  No: You cannot play Blatant Thievery when nobody else has any cards.
  asked:
    - blatant thievery on an empty hand
blinding-light-leaving-does-not-retrigger:
  No: Your Unicorns' enter effects do not trigger when Blinding Light goes.
  asked:
    - do I get my effects back after removing blinding light
broken-stable-bans-upgrades-anywhere:
  No: With Broken Stable, you cannot play an Upgrade even into someone else's Stable.
  asked:
    - give another player an upgrade under broken stable
brought-card-cannot-be-neighed:
  No: You cannot Neigh the Basic Unicorn that Rainbow Unicorn brings in.
  asked:
    - neigh a unicorn brought directly into a stable
    - neigh a unicorn revived from the discard pile
    - neigh a baby from the nursery
brought-card-neighed-when-counted-as-played:
  Yes: If bringing counts as playing, you can Neigh the Basic Unicorn that Rainbow Unicorn brings.
cannot-neigh-a-draw:
  No: You cannot Neigh a draw.
  asked:
    - stop a player drawing with a neigh
cannot-neigh-an-effect:
  No: You cannot Neigh the effect of Stable Artillery, or of any card in a Stable.
  asked:
    - neigh an effect
    - neigh a card that is already in a stable
    - neigh an upgrade when it is used at the start of a turn
    - neigh a unicorn's effect after it enters
cannot-neigh-your-own-card:
  No: You cannot Neigh your own card.
  asked:
    - neigh myself to take back a play
chain-dark-angel-recycles-stabby:
  Yes: Stabby still strikes when Dark Angel Unicorn sacrifices it and brings it back.
  asked:
    - does stabby trigger when I sacrifice it
chain-kiss-angel-flyer-kiss:
  Yes: Dark Angel Unicorn, brought in by Kiss of Life, can trade itself for Magical Flying Unicorn and win the Kiss back.
chain-knight-saves-only-one:
  No: Black Knight Unicorn cannot save both targets of Two-For-One.
  asked:
    - how many unicorns can black knight protect
chain-rhinocorn-stabby-hand-limit:
  Yes: A Stabby that Rhinocorn destroys still gets its revenge.
  asked:
    - can stabby kill the rhinocorn that killed it
chain-seductive-mermaid-barbed-wire:
  Yes: A player with Barbed Wire and no hand must discard the Unicorn that their stolen Mermaid Unicorn returns.
chain-shark-under-barbed-wire:
  Yes: One Shark With a Horn can cost you three cards to Barbed Wire.
  asked:
    - how many discards for shark with barbed wire
chain-stabby-spoils-the-win:
  No: A seventh Unicorn is not a safe win while the chain goes on.
  asked:
    - can stabby stop a win
    - I reached seven but lost one straight away
chain-swap-destructive-for-stabby:
  Yes: The revenge is yours when you sacrifice a Stabby that you took in a swap.
  asked:
    - who gets stabby's effect after it changes stables
chain-three-steals:
  Yes: A stolen Unicorn can steal another, which steals an Upgrade, all in one chain.
chain-tiny-stable-twice:
  Yes: You sacrifice twice if Mother Goose Unicorn is your sixth under Tiny Stable and you fetch a Baby.
chainsaw-panda-wins:
  Yes: Chainsaw Unicorn can remove Pandamonium.
  asked:
    - how to get rid of pandamonium
    - do pandas keep their effects
chainsaw-under-blinding-light:
  No: Chainsaw Unicorn cannot rid you of your Blinding Light.
  asked:
    - do enter effects work under blinding light
    - how to get rid of blinding light
change-of-luck-after-spending-a-neigh:
  No: Change of Luck gives no extra turn if you are left with too few cards to discard.
  asked:
    - change of luck when I cannot discard three
change-of-luck-as-last-card:
  No: You cannot play Change of Luck as your last card.
  asked:
    - change of luck with an empty hand
    - how many cards do I need for change of luck
change-of-luck-hand-limit-between-turns:
  Yes: You discard down to seven before the extra turn from Change of Luck.
  asked:
    - hand limit between two turns
dark-angel-brings-back-a-flyer:
  Yes: Dark Angel Unicorn can sacrifice a Flying Unicorn and bring it straight back.
  asked:
    - can dark angel revive the same unicorn it sacrificed
dark-angel-cannot-revive-itself:
  No: Dark Angel Unicorn cannot sacrifice itself and come straight back.
  asked:
    - dark angel revives itself in a loop
dark-angel-misses-a-replaced-flyer:
  No: If Flying Unicorns go straight to the hand, Dark Angel Unicorn cannot sacrifice one and bring it back.
deck-runs-out-during-good-deal:
  Yes: You still discard when Good Deal empties the deck.
  asked:
    - not enough cards in the deck to finish drawing
destructive-seventh-does-not-win:
  No: Extremely Destructive Unicorn as your seventh Unicorn does not win before the sacrifice.
  asked:
    - do I win as soon as my seventh unicorn enters or does its effect happen first
destructive-unicorn-alone:
  Yes: If Extremely Destructive Unicorn is your only Unicorn, you must sacrifice it.
  asked:
    - can extremely destructive unicorn sacrifice itself
    - does extremely destructive unicorn affect me too
discarded-cards-do-not-trigger:
  No: Stabby and Flying Unicorns do not trigger when they are discarded.
  asked:
    - is discarding the same as sacrificing
    - does a discarded flyer return
    - stabby discarded from my hand
double-dutch-after-a-neigh:
  Yes: With Double Dutch, you still get your second play after the first is Neighed.
  asked:
    - does a neigh stop both double dutch plays
double-dutch-does-not-stack:
  No: Two Double Dutches do not let you play more than two cards.
  asked:
    - does double dutch stack
double-dutch-no-play-then-draw:
  No: Double Dutch does not let you play one card and then draw.
  asked:
    - is double dutch two actions
    - draw twice with double dutch
double-dutch-not-on-the-turn-it-is-played:
  No: Double Dutch gives no second play on the turn that you play it.
  asked:
    - when does double dutch start working
    - use an upgrade immediately after playing it
double-dutch-sacrificed-still-works:
  Yes: You still get two plays after sacrificing Double Dutch to Glitter Bomb.
  asked:
    - double dutch leaves my stable during my turn
downgrade-on-yourself:
  Yes: You can play a Downgrade into your own Stable, or any other.
  asked:
    - downgrade myself on purpose
    - who can a downgrade be played on
    - pandamonium on myself
drawn-cards-cannot-pay-in-the-same-link:
  No: Cards drawn with Caffeine Overload cannot pay for Stable Artillery in the same turn.
  asked:
    - pay for one upgrade with cards drawn by another
everyone-loses:
  No: Players who tie on Unicorns and on letters do not share the win.
  asked:
    - still tied after counting letters
    - can the game end with no winner
five-players-need-seven:
  No: Six Unicorns are not enough to win with five players.
  asked:
    - how many unicorns to win with 2 3 4 or 5 players
ginormous-cannot-defend:
  No: With Ginormous Unicorn in your Stable, you cannot Neigh the Unicorn Poison that is coming for it.
  asked:
    - can I neigh while I have ginormous
ginormous-cannot-jump-tiny-stable:
  No: Ginormous Unicorn does not take you past Tiny Stable to a win.
  asked:
    - does ginormous count as two for tiny stable
    - can I win with tiny stable
ginormous-defended-on-the-way-in:
  Yes: You can Neigh back while your Ginormous Unicorn is still being played.
  asked:
    - when does ginormous start to stop my neighs
ginormous-in-the-tie-break:
  Yes: Ginormous Unicorn still counts as two when the deck runs out.
  asked:
    - ginormous in a tie
ginormous-is-one-card-to-sacrifice:
  No: You cannot sacrifice half of Ginormous Unicorn.
  asked:
    - does it take two hits to destroy ginormous
    - is ginormous one card or two
glitter-bomb-cannot-dodge-ritual:
  No: Sacrificing Sadistic Ritual to Glitter Bomb does not save your Unicorn this turn.
  asked:
    - remove sadistic ritual before it triggers
glitter-bomb-needs-a-target:
  No: You cannot use Glitter Bomb when there is nothing to destroy.
  asked:
    - glitter bomb with no target
    - only do the sacrifice half of glitter bomb
glitter-tornado-hits-its-player:
  Yes: Glitter Tornado returns one of your own cards too, and you pick in every Stable.
  asked:
    - who chooses for glitter tornado
    - does glitter tornado include me
great-narwhal-finds-any-narwhal:
  Yes: The Great Narwhal can fetch any card in the deck with Narwhal in its name, and it need not be the first you come to.
  asked:
    - what can the great narwhal search for
hand-limit-only-on-your-own-turn:
  No: You do not discard down to the limit during someone else's turn.
  asked:
    - when do I discard down to seven
    - more than seven cards between my turns
    - holding 8 9 or 10 cards
house-goal-of-five:
  Yes: If you play to five, Ginormous Unicorn wins it from three.
house-hand-limit:
  Yes: With a hand limit of five, you discard from a hand of seven.
kiss-of-life-barred-by-queen-bee:
  No: Kiss of Life cannot bring back a Basic Unicorn while someone else has Queen Bee Unicorn.
kiss-of-life-cannot-bring-a-baby:
  No: Kiss of Life cannot bring back a Baby Unicorn.
  asked:
    - revive a dead baby
    - get my baby back from the nursery
kiss-of-life-returns-to-hand:
  Yes: Magical Flying Unicorn can fetch the Kiss of Life that brought it back.
kittencorn-can-be-kicked:
  Yes: Back Kick works on Magical Kittencorn.
  asked:
    - is kittencorn immune to all magic cards
    - return or steal kittencorn
kittencorn-can-be-sacrificed-to-magic:
  Yes: You can sacrifice your Magical Kittencorn to Two-For-One.
  asked:
    - can kittencorn be sacrificed
kittencorn-cannot-be-poisoned:
  No: Unicorn Poison cannot destroy Magical Kittencorn.
  asked:
    - can a magic card destroy kittencorn
kittencorn-killed-by-revived-shark:
  Yes: Shark With a Horn can destroy Magical Kittencorn, even if a Magic card brought it in.
  asked:
    - can a magical unicorn's effect destroy kittencorn
last-card-drawn-ends-the-game:
  No: You get no action after drawing the last card of the deck.
  asked:
    - do we finish the turn when the deck is empty
letters-break-a-tie:
  The: When the deck runs out and players tie on Unicorns, the most letters in their Unicorns' names wins.
  asked:
    - no cards left in the deck and we have the same number of unicorns who wins
    - two of us have the most unicorns when the cards run out
letters-tie-break-ignores-spaces:
  No: Spaces do not count in the letters tie-break.
  asked:
    - how to count the letters in unicorn names
majestic-takes-to-hand:
  No: The Unicorn that Majestic Flying Unicorn recovers does not go into your Stable.
  asked:
    - majestic flying unicorn hand or stable
mermaid-is-not-optional:
  Yes: Mermaid Unicorn must return a card, even a Downgrade.
  asked:
    - is mermaid optional
    - can mermaid return an upgrade or downgrade
mother-goose-picks-any-baby:
  Yes: Mother Goose Unicorn can fetch any Baby that nobody chose at the start.
  asked:
    - can I have more than one baby
    - how to get a second baby
mystical-vortex-as-last-card:
  No: You cannot play Mystical Vortex as your last card.
  asked:
    - do I discard for my own mystical vortex
mystical-vortex-stays-in-discard:
  No: Mystical Vortex is not shuffled into the deck.
  asked:
    - where does mystical vortex go afterwards
nanny-cam-does-not-stop-neighs:
  Yes: You can still play Neighs under Nanny Cam.
  asked:
    - play cards while my hand is visible
necromancer-revives-its-own-cost:
  Yes: Necromancer Unicorn can bring in either of the two Unicorns that you discarded for it.
  asked:
    - necromancer with an empty discard pile
neigh-a-neigh:
  Yes: You can Neigh a Neigh.
  asked:
    - neigh back
    - two neighs stop each other
    - defend my card from a neigh
neigh-again-after-super-neigh:
  Yes: After your Neigh is Super Neighed, you can play a second Neigh on the original card.
  asked:
    - neigh the same card twice
neighed-card-ends-your-action:
  No: You cannot play another card, or draw, after your card is Neighed.
  asked:
    - does being neighed end my turn
    - do I get another go after a neigh
neighed-flyer-stays-discarded:
  No: A Neighed Flying Unicorn does not come back to your hand.
  asked:
    - does a neigh count as destroying a flyer
neighed-two-for-one-costs-nothing:
  No: You sacrifice nothing for a Two-For-One that is Neighed.
  asked:
    - do I still pay the cost of a neighed card
no-discarding-at-will:
  No: You cannot discard a card just because you do not want it.
  asked:
    - throw away useless cards
    - swap a bad hand for new cards
no-drawing-before-beginning-effects:
  No: You cannot draw for the turn first and then discard that card to Claw Machine.
  asked:
    - do I use upgrades before or after I draw
no-neigh-again-after-super-neigh:
  No: If each card gets one round of responses, you cannot Neigh again after your Neigh is Super Neighed.
no-passing-your-action:
  No: You cannot skip your action.
  asked:
    - pass my turn
    - must I play a card every turn
    - nothing I want to play
no-sacrificing-a-downgrade-at-will:
  No: You cannot use your action to sacrifice a Downgrade.
  asked:
    - how do I remove a downgrade
    - how long does a downgrade last
one-sacrifice-cannot-pay-twice:
  No: One Unicorn cannot pay for both Sadistic Ritual and Caffeine Overload.
  asked:
    - does one sacrifice count for two effects
    - the same card pays two costs
oracle-keeps-one-of-three:
  No: The two cards that you leave with Unicorn Oracle are not discarded.
  asked:
    - where do the other oracle cards go
panda-entering-triggers-barbed-wire:
  Yes: With Pandamonium and Barbed Wire, you discard when you play a Unicorn.
  asked:
    - do pandas trigger barbed wire
panda-queen-bee-still-bars:
  No: You cannot play a Basic Unicorn while another player's Queen Bee Unicorn is a Panda.
  asked:
    - does pandamonium stop queen bee
panda-rhinocorn-ignores-blinding-light:
  Yes: Rhinocorn works under both Pandamonium and Blinding Light.
  asked:
    - does blinding light affect pandas
panda-shark-cannot-sacrifice-itself:
  No: Shark With a Horn cannot sacrifice itself while it is a Panda.
pandas-escape-the-ritual:
  No: With Pandamonium, Sadistic Ritual does not make you sacrifice a Panda.
  asked:
    - can pandas be sacrificed
pandas-ignore-tiny-stable:
  Yes: You can have more than five Pandas under Tiny Stable.
phoenix-cannot-satisfy-tiny-stable:
  No: Sacrificing Unicorn Phoenix and discarding to keep it does not satisfy Tiny Stable.
phoenix-needs-a-card:
  No: Unicorn Phoenix cannot survive when your hand is empty.
  asked:
    - phoenix dies and I have nothing to discard
phoenix-pays-and-survives:
  Yes: You can sacrifice Unicorn Phoenix to Two-For-One, discard to keep it, and still destroy two cards.
  asked:
    - does a saved phoenix count as the sacrifice
poison-cannot-hit-your-own:
  No: You cannot use Unicorn Poison on your own Stabby.
  asked:
    - destroy a card in my own stable
    - poison myself
queen-bee-allows-babies:
  No: Queen Bee Unicorn does not keep Baby Unicorns out.
  asked:
    - is a baby a basic unicorn
queen-bee-and-blinding-light:
  No: Blinding Light in your Stable does not make Queen Bee Unicorn bar your other Unicorns.
queen-bee-bars-narwhal:
  No: You cannot play Narwhal into your Stable while someone else has Queen Bee Unicorn.
  asked:
    - is narwhal a basic unicorn
queen-bee-leaves-basics-in-place:
  No: Nobody loses the Basic Unicorns that they have when Queen Bee Unicorn arrives.
  asked:
    - does queen bee destroy existing basics
queen-bee-stops-stealing-basics:
  No: You cannot steal a Basic Unicorn while another player has Queen Bee Unicorn.
  asked:
    - swap or move a basic past queen bee
rainbow-aura-can-be-destroyed:
  No: Rainbow Aura does not protect itself.
  asked:
    - can rainbow aura be destroyed
    - does rainbow aura protect upgrades
rainbow-aura-does-not-stop-sacrifice:
  No: Rainbow Aura does not protect you from Extremely Destructive Unicorn.
  asked:
    - must I sacrifice with rainbow aura
    - does rainbow aura stop a sacrifice
rainbow-aura-does-not-stop-stealing:
  No: Rainbow Aura does not stop your Unicorns from being stolen.
  asked:
    - steal a unicorn from a player with rainbow aura
rainbow-aura-stops-poison:
  No: You cannot use Unicorn Poison on a Unicorn under Rainbow Aura.
  asked:
    - does rainbow aura protect from magic cards
rainbow-aura-works-under-blinding-light:
  Yes: Rainbow Aura still protects Unicorns under Blinding Light.
  asked:
    - does blinding light stop upgrades
re-target-passes-on-a-downgrade:
  Yes: Re-Target can give your Downgrade to another player.
  asked:
    - move a downgrade out of my stable
re-target-takes-an-upgrade:
  Yes: Re-Target can move an Upgrade into your own Stable, even with Broken Stable there.
  asked:
    - re-target an upgrade to myself
    - steal an upgrade while I have broken stable
reset-button-hits-its-player:
  Yes: Reset Button takes your own Upgrades too.
  asked:
    - does reset button affect me
reshuffle-when-the-deck-runs-out:
  Yes: "You can agree to shuffle the discard pile and keep playing: the publisher offers that as an option."
rhinocorn-ends-turn-even-if-target-saved:
  Yes: Your turn still ends when Unicorn Phoenix survives your Rhinocorn.
rhinocorn-still-discards-to-limit:
  Yes: You still discard down to seven when Rhinocorn ends your turn.
  asked:
    - what do I skip when I use rhinocorn
    - draw or play a card after rhinocorn
rhinocorn-with-other-beginning-effects:
  Yes: You can use Rhinocorn and Claw Machine in the same turn.
  asked:
    - use several start of turn effects in one turn
    - do my upgrades work if I use rhinocorn
ritual-can-take-a-baby:
  Yes: You can sacrifice a Baby Unicorn to Sadistic Ritual, and you still draw.
  asked:
    - can a baby be sacrificed
ritual-with-no-unicorn:
  No: With no Unicorns, you do not get Sadistic Ritual's draw.
  asked:
    - sadistic ritual with nothing to sacrifice
seductive-needs-a-discard:
  No: As your last card, Seductive Unicorn cannot steal.
  asked:
    - seductive unicorn with an empty hand
seven-pandas-do-not-win:
  No: You cannot win with seven Unicorn cards under Pandamonium.
  asked:
    - do pandas count as unicorns for winning
shabby-searches-only-the-deck:
  No: Shabby the Narwhal cannot take a Downgrade from the discard pile.
  asked:
    - search the deck and find nothing
shake-up-as-last-card:
  Yes: You can play Shake Up as your only card.
  asked:
    - shake up with an empty hand
shake-up-goes-into-the-deck:
  No: Shake Up does not end up in the discard pile.
  asked:
    - is shake up itself shuffled into the deck
shake-up-saves-the-deck:
  No: Shake Up does not end the game, as long as enough cards go in.
six-players-need-six:
  Six: With six players you need six Unicorns.
  asked:
    - how many unicorns to win with 6 7 or 8 players
    - goal in a big group
slowdown-bans-super-neigh:
  No: You cannot play Super Neigh while you have Slowdown.
  asked:
    - does slowdown stop every neigh
slowdown-itself-can-be-neighed:
  Yes: You can Neigh a Slowdown that is being played on you.
  asked:
    - can a downgrade be neighed
stabby-against-stabby:
  Yes: A Stabby that another Stabby destroys strikes too.
  asked:
    - two stabbys
stabby-cannot-sacrifice-itself:
  No: You cannot sacrifice Stabby whenever you like.
  asked:
    - sacrifice stabby on purpose as my action
    - how do I trigger stabby myself
stabby-destroyed-with-blinding-light:
  No: Stabby does not strike when it is destroyed together with Blinding Light.
stabby-destroys-kittencorn-after-poison:
  Yes: A poisoned Stabby can take Magical Kittencorn with it.
  asked:
    - can stabby destroy kittencorn
stolen-stabby-does-not-strike:
  No: Stabby does not strike when it is stolen.
  asked:
    - does stabby trigger when it leaves or is returned to my hand
stolen-unicorn-cannot-feed-the-ritual:
  No: You need not sacrifice to Sadistic Ritual a Unicorn that Rainbow Lasso has just stolen.
super-neigh-cannot-be-neighed:
  No: You cannot Neigh a Super Neigh.
  asked:
    - what beats a super neigh
swap-triggers-both-unicorns:
  Yes: Enter effects trigger again when Unicorns change Stables with Unicorn Swap.
  asked:
    - do I get the effect of a unicorn that I swapped for
swift-takes-super-neigh:
  Yes: Swift Flying Unicorn can take Super Neigh from the discard pile.
  asked:
    - is super neigh a neigh card
target-named-after-neighs:
  No: You cannot wait to see the target of Unicorn Poison before you Neigh.
  asked:
    - announce the target before or after neighs
    - must they tell me what they will destroy before I neigh
target-named-before-neighs:
  Yes: If your table names targets first, you can hear the target of Unicorn Poison and then Neigh it.
three-neighs:
  Yes: Three Neighs in a row stop the original card.
  asked:
    - how many neighs can be stacked
    - a neigh war
tiny-stable-played-on-six:
  Yes: If Tiny Stable is played on you with six Unicorns, you lose one straight away.
  asked:
    - tiny stable with more than five unicorns
    - when do I sacrifice for tiny stable
torpedo-too-late-for-tiny-stable:
  No: Narwhal Torpedo as your sixth Unicorn does not clear Tiny Stable before you sacrifice.
two-artilleries-fire-twice:
  Yes: You can use two Stable Artilleries in one turn.
  asked:
    - two copies of the same upgrade
    - do upgrades stack
two-dark-angels-go-round:
  They: Two Dark Angel Unicorns can go round as often as you like, but each round leaves the table as it was.
  asked:
    - dark angel infinite loop
two-for-one-aura-then-unicorn:
  No: Two-For-One cannot destroy Rainbow Aura and then a Unicorn that it was guarding.
two-for-one-downgrade-and-two-stables:
  Yes: You can sacrifice a Downgrade to Two-For-One, and hit two different players.
  asked:
    - does a downgrade count for sacrifice a card
    - split two-for-one between players
two-player-neigh-counts-for-hand-limit:
  Yes: In a two-player game, your starting Neigh counts towards the hand limit.
two-players-reach-the-goal:
  The: "When two players reach seven Unicorns in one chain, the usual tie-break decides: most Unicorns, then most letters in their names."
  asked:
    - two players win together
    - we both have seven unicorns
unfair-bargain-then-hand-limit:
  No: You cannot keep nine cards from Unfair Bargain.
  asked:
    - hand limit after swapping hands
unfair-bargain-with-an-empty-hand:
  Yes: You can play Unfair Bargain as your last card.
  asked:
    - swap hands when I have no cards
unicorn-into-another-stable:
  No: You do not draw when you play Greedy Flying Unicorn into someone else's Stable.
  asked:
    - give a unicorn to another player
    - who gets the effect of a unicorn played in another stable
unicorn-on-the-cob-last-card:
  Yes: If Unicorn on the Cob was your last card, you must discard one of the two that you draw.
  asked:
    - can I discard a card that I just drew
unicorn-swap-needs-a-unicorn-to-take:
  No: You cannot play Unicorn Swap on a player with no Unicorns.
  asked:
    - take back the same unicorn with unicorn swap
upgrade-for-a-player-with-broken-stable:
  Yes: Someone else can play an Upgrade into your Stable while you have Broken Stable.
  asked:
    - can upgrades enter a broken stable
win-on-another-players-turn:
  Yes: You can win on someone else's turn.
  asked:
    - must it be my turn to win
winning-unicorn-can-be-neighed:
  You: You can Neigh someone's seventh Unicorn.
  asked:
    - neigh the winning unicorn
    - stop the last unicorn before they win
yay-covers-your-neighs:
  No: With Yay, nobody can Neigh your Neigh.
  asked:
    - does yay protect my neighs
yay-does-not-lift-slowdown:
  No: With both Yay and Slowdown, you cannot play a Neigh.
  asked:
    - does yay stop slowdown
yay-does-not-stop-effects:
  No: Yay does not protect your Stable from other players' cards.
  asked:
    - destroy or steal from a player with yay
yay-itself-can-be-neighed:
  Yes: Yay itself can be Neighed.
  asked:
    - neigh yay as it is played
yay-stops-neighs:
  No: You cannot Neigh a card played by someone who has Yay.
  asked:
    - does yay protect everything I play
yay-stops-super-neigh:
  No: Super Neigh does not get past Yay.
  asked:
    - super neigh a player who has yay
