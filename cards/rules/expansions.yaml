# What the expansions, the first edition, Control and Chaos add to Unstable Unicorns.
# After an edit, run `python -m uu_explore.render.text.rulebook docs/rulebook.md`.

Choices:
  modes:
    title: Choosing a mode
    summary: An effect with two modes does just one, which is chosen when the effect is declared.
    text: >-
      When an effect offers two modes, its owner chooses one as it is declared, and only that one
      happens. An optional effect may use a mode only if all the picks of that mode's declaration
      can be made. A Magic card may use a mode only if its player can do their own part of it in
      full, and cannot be played if there is no such mode.
    authority: printed
    also:
      ours: When the mode is chosen, and which modes are open.
    fine points:
      - Glowing Horn's second mode brings only a Unicorn, an Upgrade or a Downgrade.

  amounts:
    title: Choosing how many
    summary: >-
      "Any number" is chosen when the effect is declared, and can be no more than all its picks
      allow.
    text: >-
      When an effect says "any number", its owner names the number as it is declared. It can be no
      more than lets every pick of the declaration be made: Plague of Death and Warlock Unicorn need
      that many cards to sacrifice and that many to destroy, and Unicorn of Pestilence needs that
      many in its owner's hand. It may be 0, except in an optional effect, which is declined
      instead. Several players are picked one at a time, each at most once. "Any number of players"
      leaves out the owner, so Unicorn Rainbow Princess picks only rivals.
    authority: ours
    also:
      wiki: >-
        "Any number of players" leaves out the one who picks, though "any player" and "each player"
        do not.
    fine points:
      - Another player who cannot match the number does as much as they can.
      - >-
        "Up to 2 players", as on Prismatic Bray, may include the owner: we found no word on it.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Player&diff=prev&oldid=9655

  others-may:
    title: When another player may
    summary: >-
      A "may" inside an effect is answered by the player that it names, and the effect itself stays
      mandatory.
    text: >-
      When part of an effect says that a player may do something, that player decides. They do so as
      the effect is declared if that part names cards in Stables, as with Unicorn of War and Chain
      Lightning, and otherwise as it resolves. Such a part does not make the whole effect optional,
      and the rest happens whether or not it is declined.
    authority: ours
    fine points:
      - >-
        Whoever takes up the offer is the one who acts. They destroy only in other players' Stables,
        and their own bans apply.

Playing in mid-chain:
  play-in-effect:
    title: Playing a card within an effect
    summary: >-
      A card that an effect has you play is really played: it can be Neighed, but it uses no action.
    text: >-
      Dragon Kiss and Wizard Unicorn put the Magic card that they find in their owner's hand, and it
      is played at once. It can be Neighed and bans on playing apply, but it uses no action. If
      `impossible-play` forbids it, it stays in the hand. The effect that found it then finishes, so
      the deck is shuffled, and the Magic card's own effect is a mandatory effect of the next link.
      Totally Not Two Unicorns plays two cards from the hand in the same way, one by one, as far as
      any can be played.
    authority: wiki
    also:
      ours: That it uses no action, and the link in which its effect happens.
    fine points:
      - The wiki lists rulings on Dragon Kiss and Wizard Unicorn that we could not read.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Play&diff=cur&oldid=10001

  replay:
    title: Critical Hit
    summary: >-
      Once your Magic card has resolved, Critical Hit may be sacrificed to play it again from the
      discard pile.
    text: >-
      Critical Hit triggers when a Magic card that its owner played resolves, and joins the link
      after that card's effect. A Neighed card does not trigger it. If it is used, it takes the card
      from the discard pile, if it is still there, and plays it as in `play-in-effect`, with new
      targets.
    authority: ours
    also:
      wiki: The card is played a second time, and that play can be Neighed.
    fine points:
      - Two Critical Hits cannot both take the card in one link.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Play&diff=cur&oldid=10001

  neigh-riders:
    title: Neighs that do more
    summary: Whatever else a Neigh does happens as it resolves, and not at all if it is Neighed.
    text: >-
      Some Neighs also make a player draw or discard. That happens as the Neigh resolves, straight
      after the card beneath it is cancelled and before the pile goes on. A Neigh that is itself
      Neighed does none of it. The other player that it names is the player of the card that it
      cancels, which may be a Neigh. Whatever it triggers waits until the pile is over.
    authority: ours
    also:
      wiki: A card that is Neighed has no effects.
    fine points:
      - Every Neigh of an expansion counts as a Neigh, for bans and for searches.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  unicorn-net:
    title: Unicorn Net
    summary: >-
      Unicorn Net, played as a card is about to be sacrificed or destroyed, takes it to your hand
      instead.
    text: >-
      As each sacrifice or destroy is about to happen, and before any replacement, every player may
      play Unicorn Net: first the one who is acting, then the others clockwise. It can be Neighed,
      and then the offers start again. If it resolves, the card goes to that player's hand instead,
      or to the Nursery if it is a Baby. The card leaves its Stable, but it is neither sacrificed
      nor destroyed, and the action counts as done. Unicorn Net is not a Neigh.
    authority: printed
    also:
      wiki: >-
        A Baby goes to the Nursery. An action that was replaced counts as done, and cannot be
        replaced again.
      ours: The order of the offers, and that they come before replacements.
    fine points:
      - A sacrifice that pays for a replacement, such as Black Knight Unicorn's, cannot be netted.
      - For `once-per-link`, a netted card was moved by the effect that the Net interrupted.
    sources:
      - http://unstablegameswiki.com/index.php?diff=14275&oldid=14274&title=UU_-_Baby_Unicorn_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Replacement

Turns and phases:
  skip-turn:
    title: Skipping a turn
    summary: A skipped turn does not happen at all, and each Unicorn Nap skips one.
    text: >-
      Unicorn Nap makes a player skip the next turn that they would take, even an extra one. None of
      its phases happens, so nothing triggers, no die is rolled and the hand limit is not checked.
      Two Naps skip two turns.
    authority: printed
    also:
      wiki: Skipped turns add up.
      ours: An extra turn can be the one that is skipped.
    sources:
      - http://unstablegameswiki.com/index.php?direction=next&oldid=32058&title=UU_Game_Terminology_-_Turn

  skip-phase:
    title: Skipping a phase
    summary: A skipped phase does not happen, but the rest of the turn does.
    text: >-
      A skipped phase does not happen, and the turn goes on with the next, the Diamond phase
      included. Broken Sundial skips the Beginning phase if it is in force as the turn starts, so no
      beginning-of-turn effect triggers, good or bad. Hex and Beast Master Unicorn skip the Draw
      phase, and Special Delivery skips the Action phase. To skip a phase twice is to skip it once.
    authority: printed
    also:
      wiki: >-
        One skipped phase serves every effect that skips it, and under Hex you may still draw as
        your action.
      ours: When Broken Sundial is judged.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Hex

  draw-instead:
    title: Royal Hooves
    summary: Royal Hooves is used in the Beginning phase, and its pull takes the place of your draw.
    text: >-
      Royal Hooves is declared with the other beginning-of-turn effects, and its player is picked
      then. The pull happens in the Draw phase, in place of the draw. If that phase is skipped,
      there is no pull. If the hand is empty by then, there is neither a pull nor a draw.
    authority: ours

Triggers:
  whenever:
    title: >-
      "Whenever" effects
    summary: >-
      A "whenever" effect triggers once for each draw, however many cards it takes, and once for
      each Unicorn lost.
    text: >-
      Extremely Small Backpack triggers once each time that its owner draws, however many cards, if
      at least one is drawn. A draw outside a chain starts one. A pull, a search and a look at the
      top cards are not draws. Unicorn Overboard triggers once for each Unicorn in its Stable that
      is really sacrificed or destroyed: a Baby counts, but a Panda or a card that was saved does
      not. Wall of Horns triggers once for each Unicorn in its Stable that another player destroys,
      and pulls from that player.
    authority: ours
    also:
      wiki: >-
        Several cards drawn together are one draw, and a sacrifice or destroy that was replaced did
        not happen.
    sources:
      - https://unstablegameswiki.com/index.php?diff=5650&oldid=5648&title=Unstable_Unicorns_Gameplay_Updates
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Replacement

  empty-hand:
    title: Downgrades that leave an empty hand
    summary: >-
      The moment your hand is empty, you move Hex or Extremely Small Backpack to a player who holds
      a card.
    text: >-
      The moment a player's hand is empty, they move Hex or Extremely Small Backpack to another
      Stable of their choice. It does not wait for an effect to finish, so it leaves between Shake
      Up's shuffle and its draw, and before anyone answers a last card that is played. It must go to
      a player who holds a card, if there is one. If every hand is empty the card would go round for
      ever, and `loop` ends the chain.
    authority: wiki
    also:
      ours: >-
        Extremely Small Backpack works as Hex does. With every hand empty the card goes round until
        `loop` stops it; the wiki leaves that to the table.
    fine points:
      - A hand that is emptied outside a chain, by the hand limit or by Royal Hooves, starts one.
      - >-
        While every hand is empty, the card stays put in the middle of an effect, and goes round
        only between links.
      - Targets that are named before the Neighs are named before the card moves.
      - A swap of hands is one action, and empties a hand only if it receives nothing.
      - The card moves even if an effect has picked it, and that effect then misses it.
      - >-
        The move is no part of the link that it interrupts. For the rest of that link, the card
        counts as being in its new Stable, so a Backpack that has left sees no draw.
      - >-
        Any other effect that waits for a count of cards in hand acts between links, as
        `tiny-stable` does.
    sources:
      - https://unstablegameswiki.com/index.php?diff=38677&oldid=15738&title=Unstable_Unicorns_Gameplay_Updates
      - http://unstablegameswiki.com/index.php?title=UU_-_Hex

Continuous effects:
  cannot-win:
    title: The Black Spot
    summary: With The Black Spot and a Basic Unicorn in your Stable, you cannot win in any way.
    text: >-
      A player with The Black Spot cannot win, at the goal or in a tie-break, while a Basic Unicorn
      is in their Stable. The game goes on, or is decided among the others. It goes by the printed
      type, so a Magical Unicorn that Blinding Light or Medieval Sanitation has blanked does not
      count. Nor does a Panda. Uneaten Fruitcake and Nightmare: Currently Indisposed forbid a win
      outright.
    authority: printed
    also:
      wiki: Blanking changes no card's type.
      ours: The tie-break, and Pandas.
    disputed: >-
      The wiki has a blanked Unicorn considered Basic, though it is no Basic Unicorn card. We read
      The Black Spot as being about cards, as the wiki reads Queen Bee Unicorn.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Blinding_Effect

  action-bans:
    title: Players who cannot steal or destroy
    summary: A player who cannot steal, or cannot destroy, has no targets for that action.
    text: >-
      Paladin Unicorn forbids its owner to steal, and Divine Peace forbids its owner to destroy.
      That player has no targets for the action. So they cannot play a Magic card that needs it or
      use an optional effect that needs it, and a mandatory effect skips it. Other actions are
      untouched: they may still sacrifice, and a card moved by Fishing Rod or the Diamond die is not
      stolen.
    authority: printed
    also:
      wiki: >-
        A move is not a steal, and a ban that an effect would itself remove still holds when its
        targets are picked.
      ours: What the ban does to cards and effects that need the action.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal

  blank-downgrades:
    title: Dragon's Blessing
    summary: Downgrades in a Stable with Dragon's Blessing have no effects of any kind.
    text: >-
      Downgrades in a Stable with Dragon's Blessing have no effects of any kind. Its owner can win
      through Pandamonium or Tiny Stable, keeps their Unicorns' effects under Blinding Light, and
      does not pass Hex on. The cards are still Downgrades, and can be sacrificed, destroyed and
      moved. They work again once Dragon's Blessing has gone.
    authority: printed
    also:
      publisher: Its owner can win through Pandamonium.
      wiki: Its owner can win through Tiny Stable.
    sources:
      - https://www.unstablegames.com/pages/unstable-unicorns-rules
      - http://unstablegameswiki.com/index.php?title=UU_-_Tiny_Stable

More words:
  bury:
    title: Burying
    summary: To bury a card is to put it at the bottom of the deck, which is no sacrifice or destroy.
    text: >-
      To bury a card is to put it at the bottom of the deck. A card that is buried from a Stable
      leaves it, but is neither sacrificed nor destroyed, so no replacement applies and a Flying
      Unicorn does not come back. A Baby goes to the Nursery instead, and that counts as done. A
      Diamond cannot be buried. A card that is buried from a hand is not shown.
    authority: printed
    also:
      wiki: A Baby goes to the Nursery.
      ours: Burying a Baby counts as done, and a card from a hand is not shown.
    fine points:
      - A buried card is part of the deck. A search can find it, and a shuffle mixes it in.
      - If an effect starts by burying from a hand, that card is picked at declaration, as a discard is.
    sources:
      - http://unstablegameswiki.com/index.php?diff=14275&oldid=14274&title=UU_-_Baby_Unicorn_Card

  named-cards:
    title: Cards that name cards
    summary: >-
      A word "in its name" may be any part of the name, but a search for a named card finds only
      that card.
    text: >-
      A card has "Dragon" in its name if those letters are any part of the printed name, as in Angry
      Dragoncorn and Dragon's Breath. A search for a card by name finds that card and no other, so
      Llamapocalypse finds Llamacorn but not Cotton Candy Llamacorn. The Kittencorn that Storm of
      Cuteness finds is Magical Kittencorn.
    authority: ours

Loans and later effects:
  loans:
    title: Loans
    summary: >-
      A borrowed card goes back when its loan ends, if it has stayed in the Stable that borrowed it.
    text: >-
      Unicorn Lasso borrows a Unicorn until the End phase, and the first edition's Seductive Unicorn
      borrows one until she leaves. The card leaves and enters on both trips, so its enter effect
      triggers each time. Its return triggers only when the loan ends, so a borrowed Unicorn can win
      the game. The loan is broken for good once the card leaves the borrower's Stable, or the Lasso
      goes to another Stable. Nothing comes back from a hand or a pile.
    authority: wiki
    fine points:
      - >-
        The return is a move, and a mandatory effect of the next link. It is no steal. If the card
        cannot be moved then, as a Panda cannot, or may not enter its old Stable, it stays for good.
      - The Lasso's return is already set, so it happens even if the Lasso has been destroyed.
      - >-
        Seductive Unicorn's return is a trigger of her own. The borrower keeps the card if her
        triggers are off as she leaves, or if she had left before the steal.
      - A steal that is caught or prevented makes no loan.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
      - https://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Return
      - http://unstablegameswiki.com/index.php?diff=36352&oldid=21750&title=UU_Game_Terminology_-_Winning
      - http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Card

  delayed-effects:
    title: Effects put off to the End phase
    summary: An effect that is put off triggers in the End phase, whatever has become of its card.
    text: >-
      An effect that is put off to the end of the turn joins the first link of that turn's End
      phase, before the hand limit. Its picks are made then. It no longer depends on its card.
    authority: ours
    fine points:
      - One that is put off once the End phase has begun waits for the next turn's.

  before-the-turn:
    title: Before a turn
    summary: Puppicorn moves before the Beginning phase, and can win the game there.
    text: >-
      Puppicorn moves to a player's Stable just before their turn, outside any phase. That is a
      chain of its own, and the win is checked straight after it.
    authority: wiki
    fine points:
      - >-
        It comes before the chance to play Flare Gun. It does not happen for a turn that is skipped,
        or if Puppicorn is already there.
      - Puppicorn stays where it is while its triggers are off, or while it is a Panda.
    sources:
      - https://unstablegameswiki.com/index.php?direction=prev&oldid=7596&title=UU_Game_Terminology_-_Winning
      - http://unstablegameswiki.com/index.php?diff=next&oldid=32061&title=UU_Game_Terminology_-_Phase

  extra-draw:
    title: An extra card in the Draw phase
    summary: >-
      An extra card is drawn in the Draw phase, and is lost if that phase's own card is not drawn.
    text: >-
      Extra Tail and its like add a card to this turn's Draw phase. If that phase is skipped, or its
      own card is not drawn, the extra one is lost.
    authority: wiki
    fine points:
      - The cards of the Draw phase are one draw.
    sources:
      - http://unstablegameswiki.com/index.php?printable=yes&title=UU_Game_Terminology_-_Draw

  turn-bans:
    title: Bans for one turn
    summary: A ban that an effect lays on a player lasts until the turn is over.
    text: >-
      After Objection, the player whose Neigh was stopped can play no Neigh until this turn is over.
      After Nannycorn, its owner can play no card as their action.
    authority: printed
    also:
      ours: >-
        Nannycorn does not skip the Action phase: its owner draws instead, and can still play
        Instants.

  named-type:
    title: Naming a type
    summary: Nightmare Pact keeps the type that was named for as long as it stays in its Stable.
    text: >-
      Nightmare Pact's owner names a type as it enters, and it brings back only cards of that type.
      In another Stable a type is named afresh.
    authority: printed
    also:
      ours: >-
        The types on offer are Unicorn, Upgrade and Downgrade, as no other can be brought. If none
        was named, it finds nothing.

More triggers and replacements:
  deed-triggers:
    title: Triggers on what a player does
    summary: A trigger on a steal, a destroy or a play waits until that has really happened.
    text: >-
      Naughty List, Friendly Snowmancorn and Epic Level Unicorn trigger once for each card that
      their owner really steals or destroys. Toll Booth, Trojan Unicorn and their like trigger once
      a played card is past the Neighs, so a Unicorn has entered its Stable by then. A card that was
      Neighed, saved or caught sets off none of them, and a card that is brought in is not played.
    authority: ours
    fine points:
      - >-
        Such a card is never set off by its own play, or by what its own effect does. So Epic Level
        Unicorn's second destroy gives no third.

  caroler:
    title: The price of a Neigh
    summary: >-
      Unicorn Caroler takes its card before the Neigh resolves, and a player with none to give
      cannot Neigh.
    text: >-
      Each time that another player Neighs a play by Unicorn Caroler's owner, they first give the
      owner a card, whatever then becomes of the Neigh. A player who would have no card left to give
      cannot play the Neigh.
    authority: wiki
    fine points:
      - The owner's own Neighs are plays too. An answer that is no Neigh costs nothing.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Caroler&diff=35954&oldid=19511

  wider-replacements:
    title: Replacing any player's action
    summary: >-
      An action is replaced once; the result can be replaced by another card, but never by the same
      one.
    text: >-
      Dread Pirate Unicorn and Parallel Universicorn replace any player's discard, card by card.
      Patient Zero Unicorn replaces any sacrifice, and Shadow Unicorn another player's sacrifice or
      return. One event is replaced only once. A replacement never applies to its own result, though
      another may. A mandatory doubling comes first. At the hand limit, the hand is counted again
      after each doubled discard.
    authority: wiki
    also:
      ours: >-
        After the doubling, the card's owner is offered their replacements, and then the others
        clockwise.
    fine points:
      - >-
        The card is picked first. A doubled discard or sacrifice takes that card and one more, if
        there is one to spare: the extra card is no part of what a player must be able to pay.
      - With Unicorn of Betrayal it is the attacker who chooses, and who steals it.
      - >-
        Once a replacement at the hand limit has left the hand no smaller, the rest are not
        replaced.
    sources:
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement
      - http://unstablegameswiki.com/index.php?title=UU_-_Dread_Pirate_Unicorn&diff=prev&oldid=31721
      - http://unstablegameswiki.com/index.php?title=UU_-_Dread_Pirate_Unicorn_and_Parallel_Universicorn

  blank-triggers:
    title: Switching off triggers
    summary: >-
      The first edition's Blinding Light stops triggered effects only; continuous ones go on.
    text: >-
      The first edition's Blinding Light switches off the triggered effects of its Stable's
      Unicorns, and Slothicorn those of its Stable's Magical Unicorns. Their continuous effects go
      on, and no card changes its type.
    authority: wiki
    also:
      ours: >-
        Replacements and answers from the Stable count as triggered effects. Pandas escape it, as
        they do any blanking.
    sources:
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=32748&title=UU_Game_Terminology_-_Blinding_Effect

  silently:
    title: Removal that triggers nothing
    summary: >-
      A card that Unicorn Shrinkray or Controlled Destruction removes triggers none of its own
      effects.
    text: >-
      A card that is removed without triggering its effects has no leave, sacrifice or destroy
      effect, and cannot use a replacement of its own.
    authority: printed
    also:
      ours: >-
        Its own replacements are off too. Its immunities still hold, and other cards, such as Barbed
        Wire and Black Knight Unicorn, act as usual.

  if-you-do-not:
    title: >-
      "If you do not"
    summary: >-
      What follows "if you do not" must be done by a player who declines, or who cannot pay.
    text: >-
      Greener Pastures gives its owner a choice as it is declared. They can take the offer only if
      all its picks can be made. Otherwise they do as much of the other part as they can.
    authority: ours

More answers:
  stable-answers:
    title: Answers from the Stable
    summary: >-
      A card in a Stable that answers another player is used, not played, and so cannot be Neighed.
    text: >-
      Frankencorn, Objection, Pied Pipercorn and Hypnocorn are used from the Stable, as the thing
      that they answer is about to happen. They are offered before any Instant, clockwise from the
      player who is acting. The cost is paid at once, and must be payable. This is no play, so it
      cannot be Neighed, and neither Yay nor a ban on Neighs stops it.
    authority: ours
    fine points:
      - >-
        Frankencorn takes the card into its owner's hand, to be played at once, into any Stable.
        That play can be Neighed. An Instant, or a card that they cannot play, stays in the hand.
      - Each is offered again whenever the chance to answer reopens.

  stopping-effects:
    title: Stopping an effect
    summary: >-
      Hypnocorn is used as another player's Unicorn's effect is announced, before any cost is paid.
    text: >-
      Hypnocorn is used when another player's Unicorn's effect is announced, and before any of its
      cost is paid. That effect then does nothing. If it was a replacement, the original event
      happens, and cannot be replaced again.
    authority: wiki
    fine points:
      - >-
        The effects of a link are announced in order, once all have been declared, so their picks
        are known. A replacement or an answer is announced before its picks.
      - >-
        An effect belongs to the player whose Stable its card is in. Continuous effects are never
        announced.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Hypnocorn&diff=prev&oldid=21852
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement

  other-instants:
    title: Instants that are no Neighs
    summary: >-
      Only a card with Neigh in its title is a Neigh; nothing shields a play from other Instants.
    text: >-
      A Neigh is a card with that word in its title. Other Instants can be Neighed, and a ban on
      Instants stops them, but a ban on Neighs does not.
    authority: wiki
    also:
      ours: Yay and Super Neigh do not shield a play from them.
    fine points:
      - >-
        Imitation and Chronocorn stop nothing. Each resolves at once, and the play beneath can then
        be answered again. Imitation needs a Basic Unicorn in hand that may enter.
      - >-
        Chronocorn answers another player's play, and goes into its own player's Stable. It is a
        Unicorn card, so a ban on Instants does not stop it.
      - A played card that may no longer enter its Stable goes to the discard pile.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Instant_Card&diff=38195&oldid=14265

  cancelled-elsewhere:
    title: Where a stopped card goes
    summary: A card that is stopped does nothing, and goes where the card that stopped it says.
    text: >-
      Hex Neigh puts the card that it stops out of the game, Unwind and Rewind puts it on top of the
      deck, and Objection gives it back. Absorb and Reflect takes it, to be played at once. The
      stopped play is spent, and the card was never in a Stable.
    authority: printed
    also:
      ours: A Magic card that its new holder cannot play stays in their hand.

  prevent:
    title: Answers that act instead
    summary: What an answer prevents does not happen, but counts as done.
    text: >-
      Bulletproof Vest answers a destroy, Intervention a sacrifice, Trapped Chest a draw and Pied
      Pipercorn a bring. What they answer does not happen, and sets nothing off, but it counts as
      done.
    authority: printed
    also:
      ours: >-
        They are offered as Unicorn Net is, before any replacement, and the action counts as done.
    fine points:
      - Trapped Chest replaces one card of a draw. The rest are drawn, and can be answered again.
      - Intervention's player may pick the card that was spared.

  redirect:
    title: Taking over a pick
    summary: Redirect and Destabilize let their player make a pick that was another's.
    text: >-
      Redirect's player picks another card that the destroy could have picked. Destabilize's player
      picks the Stable that an Upgrade or Downgrade is played into. It is still the first player's
      destroy or play, and it can be answered again.
    authority: printed
    also:
      ours: Redirect needs another card to pick. The rest of the effect goes by the new one.

More ways to move and count cards:
  exile:
    title: Out of the game
    summary: >-
      A card that is removed from the game has left its Stable, but was neither sacrificed nor
      destroyed.
    text: >-
      A card that is put out of the game never comes back. It has left its Stable, so leave effects
      trigger, but it was neither sacrificed nor destroyed.
    authority: wiki
    fine points:
      - A Baby goes to the Nursery instead.
    sources:
      - http://unstablegameswiki.com/index.php?oldid=32041&title=UU_Game_Terminology_-_Remove

  send:
    title: Moves that are none of the keywords
    summary: A card that is simply sent to a pile or a hand leaves its Stable, and no more.
    text: >-
      Unicorn Shrinkray, Dingocorn, Unicorn Abduction and the first edition's Flying Unicorns send a
      card from a Stable to a pile or a hand. It leaves, but it is not sacrificed, destroyed or
      returned, so nothing that guards against those, or waits for them, applies. A Baby goes to the
      Nursery.
    authority: ours
    also:
      wiki: A Baby goes to the Nursery.
    sources:
      - http://unstablegameswiki.com/index.php?diff=14275&oldid=14274&title=UU_-_Baby_Unicorn_Card

  destroy-own:
    title: Destroying in one's own Stable
    summary: A card that says to destroy in any player's Stable reaches its own player's too.
    text: >-
      A destroy is in another player's Stable, unless the card says any player's, as Controlled
      Destruction, Alchemist Unicorn and Supernatural Selection do. It is then a destroy, and no
      sacrifice, even in one's own.
    authority: ours

  entry-conditions:
    title: Cards that need another
    summary: Extra Tail and Rainbow Mane enter only a Stable that holds a Basic Unicorn.
    text: >-
      Extra Tail and Rainbow Mane need a Basic Unicorn card in the Stable that they enter, by any
      route. Once there, they stay without one.
    authority: wiki
    fine points:
      - A Panda is no Basic Unicorn.
      - >-
        A card whose condition is on being played looks only at its player's own Stable, and can be
        brought, stolen or moved anywhere.
    sources:
      - http://unstablegameswiki.com/index.php?diff=20032&oldid=18848&title=UU_-_Basic_Unicorn_Card

  counted-amounts:
    title: Numbers that are counted
    summary: A number that is counted is counted as its action resolves.
    text: >-
      Unicorn Shrinkray brings as many Babies as it has just sent Unicorns away, or as many as the
      Nursery has. Unicornucopia draws what fills the hand to its limit, as one draw.
    authority: printed
    also:
      wiki: Drawing up to the limit is one draw.
      ours: >-
        Unicorn Shrinkray and Time Rift need just one card that they can move, and skip any that are
        immune.
    fine points:
      - >-
        Time Rift brings back Unicorns first, then Downgrades, then Upgrades. Babies have gone to
        the Nursery, and stay there.
    sources:
      - https://www.unstablegameswiki.com/index.php?diff=next&oldid=3386&title=UU_-_Unicorn_Tax

  deal:
    title: Dealing in mid-game
    summary: Cards that an effect deals are not drawn.
    text: >-
      An effect that deals cards gives each player theirs in turn, clockwise from the active player.
      A deal is not a draw, so nothing that waits for a draw, or answers one, applies.
    authority: ours

  turn-up:
    title: Turning up cards
    summary: Prospecting turns cards onto the discard pile until one is a Unicorn.
    text: >-
      The deck's top cards go to the discard pile, one by one, until one is of the kind that is
      sought. They are neither drawn nor discarded from a hand.
    authority: printed
    also:
      ours: >-
        If the deck runs out, nothing is found. A Unicorn that may not enter stays in the discard
        pile.
    fine points:
      - In a case, it stops at the first unknown card, and finds nothing.

  placed-players:
    title: Left, most and fewest
    summary: >-
      The player on the left is the next in turn; a tie for most or fewest is settled by the
      effect's owner.
    text: >-
      The player on one's left is the next one clockwise, and Merry-Go-Round passes every hand to
      them at once. Lady Justice Unicorn compares the Unicorns that Stables count as when she is
      declared, herself included, and her owner picks among any that are level.
    authority: ours

  own-goal:
    title: A lower goal
    summary: Imaginary Friendicorn lowers its owner's goal by one while they have a Baby.
    text: >-
      A player with Imaginary Friendicorn and a Baby Unicorn in their Stable needs one Unicorn fewer
      to win.
    authority: printed
    also:
      ours: It is no Unicorn, so it adds nothing to a count or a tie-break.

  ultimate-unicorns:
    title: Ultimate Unicorns
    summary: >-
      An Ultimate Unicorn's cost is a mandatory enter effect, due in every Stable that it enters.
    text: >-
      Ultimate Unicorns are Unicorns, but not Magical ones. Their cost is a mandatory enter effect,
      due again in every Stable that they enter. Being unable to pay does not stop the play, and one
      that must sacrifice with nothing else left sacrifices itself.
    authority: wiki
    also:
      publisher: Archangel Unicorn may replace each of its three sacrifices with a discard.
    disputed: >-
      A statement by the publisher in 2019 forbade playing Archangel Unicorn without the means to
      pay. We follow the wiki's later page.
    sources:
      - http://unstablegameswiki.com/index.php?diff=36310&oldid=2201&title=UU_-_Ultimate_Unicorn_Card
      - http://unstablegameswiki.com/index.php?diff=2661&oldid=2348&title=UU_-_Archangel_Unicorn
