# The rules of Unstable Unicorns, second edition.
# After an edit, run `python -m uu_explore.render.text.rulebook docs/rulebook.md`.

Cards:
  card-types:
    title: Types of card
    summary: A card's type is the one printed on it, whatever its name suggests.
    text: >-
      Unicorns (Baby, Basic, Magical and Diamond), Upgrades and Downgrades stay in a Stable. Magic
      cards and Instants happen once. Type goes by the card, not by its name: a Narwhal is a
      Unicorn, and a Magical Unicorn is not a Magic card. "A card" in a Stable means any card there,
      so a Downgrade can pay for "sacrifice a card".
    authority: printed
    also:
      wiki: >-
        A Neigh is a card with that word in its title.
      publisher: >-
        Puppicorn is a Unicorn, like every card with the horn symbol.
    sources:
      - https://unstablegames.com/pages/faqs
      - http://unstablegameswiki.com/index.php?title=UU_-_Instant_Card&diff=38195&oldid=14265

  effect-kinds:
    title: Triggered and continuous effects
    summary: >-
      A triggered effect happens once each time its condition is met; a continuous one lasts while
      its card is in a Stable.
    text: >-
      A triggered effect happens when its condition is met, once each time. It is mandatory unless
      it says "may". Every other effect of a card in a Stable is continuous, and lasts for as long
      as the card is there.
    authority: printed
    also:
      wiki: >-
        Unless it says so, a Downgrade does nothing to cards that are already in the Stable.
    sources:
      - http://unstablegameswiki.com/index.php?diff=cur&oldid=6407&title=UU_-_Downgrade_Card

  no-free-actions:
    title: Nothing happens at will
    summary: You sacrifice, destroy, steal or discard only when a card or a rule tells you to.
    text: >-
      Nobody may sacrifice, destroy, steal or discard just because they want to, and nobody draws
      from the discard pile. These things happen only when a card or a rule says so.
    authority: printed
    also:
      ours: The guide lists what a turn allows. We read that list as complete.
    sources:
      - https://ask.metafilter.com/329791/How-do-sacrifices-work-in-Unstable-Unicorns

Set-up:
  setup:
    title: Setting up
    summary: Each of 2 to 8 players starts with a Baby Unicorn in their Stable and 5 cards in hand.
    text: >-
      The game is for 2 to 8 players. Each puts a Baby Unicorn of their choice in their Stable, and
      the other Babies form the Nursery. Shuffle the 114 other cards with any expansions, and deal 5
      to each player. Whoever wears the most colours starts, and play goes clockwise.
    authority: printed
    also:
      publisher: >-
        They can be mixed with the base game.
      wiki: >-
        Control and Chaos are set up and played in the same way.
    options:
      starting_hand: A house rule. Any other number of cards in place of 5.
    sources:
      - http://unstablegameswiki.com/index.php?title=Unstable_Unicorns_-_Second_Edition_Rules&oldid=8513
      - http://unstablegameswiki.com/index.php?title=UU_-_Baby_Unicorn_Card
      - http://unstablegameswiki.com/index.php?diff=14275&oldid=14274&title=UU_-_Baby_Unicorn_Card
      - http://unstablegameswiki.com/index.php?title=Unstable_Unicorns_-_Control_%26_Chaos_Rules
      - https://unstable-unicorns-control-and-chaos.backerkit.com/faq

  two-players:
    title: Two players
    summary: With two players, 32 cards leave the deck and each player starts with an extra Neigh.
    text: >-
      With two players, 32 cards leave the base deck: every Basic Unicorn (Narwhal too), Mother
      Goose Unicorn, Necromancer Unicorn, Queen Bee Unicorn, Rainbow Unicorn, Seductive Unicorn,
      both Yays, Nanny Cam, Sadistic Ritual and Slowdown. Each player gets one of the deck's Neighs
      on top of the 5 cards dealt, and it is a card in hand like any other. That leaves 70 cards to
      draw. The first edition loses 38 cards: the publisher's list has Extra Tail, Rainbow Mane,
      Extremely Fertile Unicorn and Glitter Bomb, and keeps its Seductive Unicorn.
    authority: publisher
    also:
      wiki: >-
        The list of cards, which we read in secondary copies. The publisher's own page has the
        first-edition list.
    sources:
      - https://www.unstableunicorns.com/pages/2-player-rules
      - https://mytour.vn/en/blog/bai-viet/mastering-unstable-unicorns.html

A turn:
  phases:
    title: The phases of a turn
    summary: >-
      A turn goes through its phases in order: Beginning, Draw, Action, End.
    text: >-
      A turn has four phases, always in this order: Beginning, Draw, Action and End. Diamond Edition
      adds a Diamond phase between Beginning and Draw. Then the next player clockwise takes a turn.
    authority: printed

  beginning:
    title: The Beginning phase
    summary: All the beginning-of-turn effects in your Stable trigger together, as one link.
    text: >-
      All the beginning-of-turn effects in the active player's Stable trigger together, as one link.
      A card that arrives during the phase waits for the next turn. An optional effect that is not
      used now is lost for this turn.
    authority: publisher
    sources:
      - https://www.unstableunicorns.com/pages/faqs
      - https://www.unstablegames.com/site/faq
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  draw:
    title: The Draw phase
    summary: In your Draw phase you draw one card.
    text: The active player draws one card from the deck. This is not optional.
    authority: printed

  action:
    title: The Action phase
    summary: As your action, either play one card that is not an Instant, or draw one card.
    text: >-
      The active player either plays one Unicorn, Upgrade, Downgrade or Magic card from their hand,
      or draws one card. There is no passing. If Double Dutch triggered this turn, a player who has
      played one card may play a second, but may not draw instead. Double Dutch need not be
      announced, and two of them grant no more than one does.
    authority: printed

  hand-limit:
    title: The hand limit
    summary: In your own End phase, discard down to the hand limit, which is normally 7.
    text: >-
      In their End phase the active player discards, one card at a time, until they hold no more
      than 7. Cards can change the limit, but never to less than 0. At any other time a hand may be
      any size.
    authority: printed
    also:
      wiki: >-
        The limit is never less than 0. It is enforced as the last thing in the End phase.
    fine points:
      - Cards that raise or lower a hand limit add up.
    options:
      hand_limit: A house rule. Any other limit in place of 7.
    sources:
      - http://unstablegameswiki.com/index.php?oldid=23179&title=UU_Game_Terminology_-_Beginning_of_Turn_Phase
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_End_of_Turn_Phase
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Hand
      - http://unstablegameswiki.com/index.php?title=UU_-_Game_Master_Unicorn&diff=27962&oldid=27938

  end-turn:
    title: Ending a turn early
    summary: An effect that ends your turn lets the chain finish, then skips to your End phase.
    text: >-
      When an effect ends the turn, the chain still finishes. Play then goes straight to the End
      phase, where the hand limit still applies.
    authority: publisher
    also:
      wiki: The End phase, with its hand limit, still happens.
    sources:
      - http://unstablegameswiki.com/index.php?oldid=23179&title=UU_Game_Terminology_-_Beginning_of_Turn_Phase
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_End_of_Turn_Phase
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Hand

  extra-turn:
    title: Extra turns
    summary: An extra turn is a whole turn, taken after this turn's End phase.
    text: >-
      Each extra turn is a whole turn, with all its phases. It follows the End phase of the current
      turn, so the hand limit applies in between.
    authority: ours
    fine points:
      - Only the active player can gain an extra turn. For anyone else, that part is disregarded.

Playing a card:
  play:
    title: Playing a card
    summary: >-
      A Unicorn, Upgrade or Downgrade may be played into any Stable, unless a card forbids it, and
      works for that Stable's owner.
    text: >-
      A Unicorn, Upgrade or Downgrade may be played into any player's Stable, which is named with
      the play. Its effects belong to the owner of that Stable, and work only while it is there:
      never from a hand or a pile. A Magic card goes into no Stable, and its effect belongs to its
      player. A card cannot be played into a Stable that it may not enter (Queen Bee Unicorn). A
      player who is banned from playing a card (Broken Stable) cannot play it anywhere.
    authority: printed
    disputed: >-
      The wiki has the Stable chosen as the card resolves, after the Neighs. We name it with the
      play.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Card
      - http://unstablegameswiki.com/index.php?title=UU_-_Downgrade_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Return
      - http://unstablegameswiki.com/index.php?diff=20032&oldid=18848&title=UU_-_Basic_Unicorn_Card

  impossible-play:
    title: Magic cards that cannot be played
    summary: You cannot play a Magic card unless you can do your own part of it in full.
    text: >-
      A Magic card cannot be played unless its player can do their own part of it in full. What
      other players cannot do is disregarded, and the effect of a Unicorn, Upgrade or Downgrade
      never stops it from being played. Back Kick, Unicorn Poison, Targeted Destruction, Re-Target,
      Two-For-One and Unicorn Swap need all their targets. Glitter Tornado needs a target in at
      least one Stable, and skips Stables with none. Blatant Thievery needs another player with a
      card in hand, and only such a player may be picked. Change of Luck needs at least 3 cards to
      discard after drawing. Kiss of Life needs a Unicorn in the discard pile that may enter the
      Stable. Mystical Vortex needs another card in hand. Good Deal, Reset Button, Shake Up and
      Unfair Bargain need nothing.
    authority: printed
    also:
      wiki: >-
        A card that begins by sacrificing all your Unicorns needs at least one, and none that is
        immune. Its search may find nothing. "Each player" includes the one who plays the card, and
        an empty hand can be swapped.
      ours: The list of what each card needs.
    fine points:
      - >-
        Among the expansions, A Cute Attack needs a player with 3 Unicorns that it can destroy, and
        3 Babies to give them, counting those that it destroys. The
        Great Baby Heist needs 2 other cards in hand and 2 Babies in the Nursery. Unicorns of the
        Apocalypse needs 4 Unicorns to sacrifice. Unicorn Shovel's second mode needs 2 Unicorns in
        the discard pile. Fireball needs a Unicorn that its own player can sacrifice.
      - >-
        A destroy in each other Stable needs a target in at least one, and skips Stables with none.
        A search never stops a card from being played.
    disputed: >-
      The wiki's page on requirements asks only that a card's first action be possible. We follow
      the guide, which forbids a card that calls for any impossible action.
    sources:
      - http://unstablegameswiki.com/index.php?diff=cur&oldid=5586&title=UU_Game_Terminology_-_Seven_Sacker
      - http://unstablegameswiki.com/index.php?diff=next&oldid=21474&title=UU_Game_Terminology_-_Seven_Sacker
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Requirement&direction=prev&oldid=22269&printable=yes
      - http://unstablegameswiki.com/index.php?diff=38677&oldid=15738&title=Unstable_Unicorns_Gameplay_Updates
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Hand&diff=cur&oldid=10017
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Player&diff=prev&oldid=9655

  neigh:
    title: Neighing
    summary: >-
      Any other player may answer a played card with a Neigh, which sends it to the discard pile;
      effects cannot be Neighed.
    text: >-
      A played card waits on a pile. Every player but its own is offered a response, clockwise from
      its player. A Neigh is itself a played card, and goes on top; only the top card can be
      answered. When everyone passes, the top card resolves: a Neigh sends itself and the card
      beneath it to the discard pile. Only plays can be Neighed, never effects.
    authority: printed
    also:
      wiki: >-
        The pile and the order of the offers, which are described in full only on a sister game's
        page; and that targets may be named before or after the Neighs.
    fine points:
      - >-
        When targets are named before the Neighs, a named player stays named, and cards in hands are
        still picked after the pile.
    options:
      name_targets: >-
        Both styles are allowed. With `before_neighs`, a Magic card's players and its targets in
        Stables are named before anyone is offered a Neigh.
    sources:
      - https://www.unstablegames.com/pages/unstable-unicorns-rules
      - http://unstablegameswiki.com/index.php?oldid=21370&title=UU_-_Neigh%2C_Neigh%27d%2C_Neighable%2C_Neighing
      - http://unstablegameswiki.com/index.php?title=LU_-_Instant_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Action_Phase
      - http://unstablegameswiki.com/index.php?title=UU_-_Gameplay_Structure

  neigh-reopens:
    title: Neighing the same card again
    summary: When the Neigh on a card is cancelled, that card can be Neighed again.
    text: >-
      A card that is uncovered, because the Neigh on it was cancelled, can be answered again by
      anyone but its player. That holds even if a Super Neigh did the cancelling.
    authority: wiki
    fine points:
      - >-
        With `neigh_reopens: false`, an uncovered Neigh also resolves at once.
    options:
      neigh_reopens: >-
        With `false`, an uncovered card resolves at once, and nobody gets a second chance at it.
    sources:
      - https://www.unstablegames.com/pages/unstable-unicorns-rules
      - http://unstablegameswiki.com/index.php?oldid=21370&title=UU_-_Neigh%2C_Neigh%27d%2C_Neighable%2C_Neighing
      - http://unstablegameswiki.com/index.php?title=LU_-_Instant_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Action_Phase

  neighed:
    title: A Neighed card
    summary: A Neighed card does nothing at all, and the play is spent.
    text: >-
      A Neighed card never entered a Stable and did nothing: no cost is paid and nothing triggers.
      The play is spent, so its player gets no other action in its place.
    authority: wiki
    sources:
      - https://www.unstablegames.com/pages/unstable-unicorns-rules
      - http://unstablegameswiki.com/index.php?oldid=21370&title=UU_-_Neigh%2C_Neigh%27d%2C_Neighable%2C_Neighing
      - http://unstablegameswiki.com/index.php?title=LU_-_Instant_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Action_Phase
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  neigh-bans:
    title: When nobody may Neigh
    summary: >-
      Super Neigh and cards played under Yay cannot be Neighed; Slowdown and Ginormous Unicorn stop
      their owner from Neighing.
    text: >-
      Super Neigh cannot be answered, and it counts as a Neigh. Yay covers everything that its owner
      plays, Neighs included. Slowdown and Ginormous Unicorn forbid their owner every Neigh, Super
      Neigh included, but no other Instant.
    authority: printed
    also:
      publisher: Super Neigh counts as a Neigh.
    sources:
      - https://www.unstablegames.com/pages/unstable-unicorns-rules
      - http://unstablegameswiki.com/index.php?oldid=21370&title=UU_-_Neigh%2C_Neigh%27d%2C_Neighable%2C_Neighing
      - http://unstablegameswiki.com/index.php?title=LU_-_Instant_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Action_Phase

  magic:
    title: Magic cards
    summary: A Magic card's effect is link 1, and the card is discarded once that link is over.
    text: >-
      A Magic card's effect is link 1 of its chain. The card reaches the discard pile after that
      link and before the next, unless it has moved itself, as Shake Up does. If its player has
      spent a card that it needed on the Neigh pile, it does what it still can.
    authority: printed
    fine points:
      - A Magic card that is played in mid-chain joins the next link instead, as in `play-in-effect`.
    disputed: >-
      A later wording on the wiki discards the card at once, so that Mystical Vortex and Reset
      Button would shuffle themselves into the deck.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Magic_Card
      - http://unstablegameswiki.com/index.php?title=UU_-_Magic_Card&diff=18853&oldid=6523

  bring:
    title: Bringing a card into a Stable
    summary: >-
      Bringing a card into a Stable is not playing it: it cannot be Neighed, but it does enter.
    text: >-
      Bringing a card directly into a Stable is not playing it. It cannot be Neighed, and bans on
      playing do not apply. It does enter, so its enter effect triggers and bans on entering apply.
    authority: publisher
    also:
      printed: >-
        By the first edition's reference card, a bring does not use up the turn's action.
    fine points:
      - >-
        With `brought_cards_are_played`, a bring is a play only for `neigh` and `neigh-bans`. A card
        that is barred from entering opens no pile, and a Neighed one counts as moved by the effect
        that was bringing it.
      - >-
        Stowaway Unicorn shows the card that it draws, and must bring it if it is a Unicorn, an
        Upgrade or a Downgrade that may enter. Any other card stays in the hand.
    disputed: >-
      The guide that we read says that a brought card is played. It seems to have lost a "not".
    options:
      brought_cards_are_played: >-
        With `true`, the guide is read literally: a bring opens a Neigh pile, as a play by whoever
        brings the card. A Neighed card ends in the discard pile, and a Neighed Baby stays in the
        Nursery.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Play
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Bring&diff=cur&oldid=1652

The effect chain:
  chain:
    title: Links and chains
    summary: Effects that trigger together form one link, and whatever they trigger forms the next.
    text: >-
      Effects that trigger together form one link. Whatever a link triggers forms the next link. All
      the links resolve before play goes on. A card played into a Stable, or a Diamond moved by the
      die, enters first; what that triggers is link 1.
    authority: printed

  link-order:
    title: Order within a link
    summary: >-
      Mandatory effects go before optional ones, starting with the active player's and going
      clockwise.
    text: >-
      Mandatory effects come before optional ones, which are those that say "may". Within each group
      the active player's come first, then the others' clockwise. One player's effects keep the
      order in which they triggered; when one event triggers several, the moving card's own effect
      is first, and the rest follow in Stable order. A link is first declared, effect by effect in
      this order, and then resolved in the same order.
    authority: printed
    also:
      ours: The order within the mandatory group and within the optional group.
    fine points:
      - Stable order is the order of arrival, oldest first, which is how a case lists the cards.
    sources:
      - https://www.unstableunicorns.com/pages/faqs
      - https://www.unstablegames.com/site/faq
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  targets:
    title: When targets are picked
    summary: >-
      Players and cards in Stables are picked when a link is declared, before any of it resolves.
    text: >-
      When an effect is declared, its owner says whether to use it (if it is optional), chooses
      between its "or" branches, and picks, in printed order, every player and every card in a
      Stable that it names. "This card" and "all" are picks too. If the effect's first action is a
      discard, or a bring from the hand, by its owner or by each player, those cards are picked now
      as well. Where each player must act, each picks their own card, from the active player
      clockwise; for Glitter Tornado, its player picks them all. Every other pick is made as the
      effect resolves: from the deck, the discard pile, the Nursery or another player's hand, a
      discard that follows an earlier action, and a discard forced on one other player.
    authority: printed
    fine points:
      - Picks follow printed order, so a discard that is the first action comes before the targets.
      - No pick may leave fewer of the declaration's other picks possible.
      - A discard picked from an empty hand stays empty, even if a card arrives during that link.
    sources:
      - https://www.unstableunicorns.com/pages/faqs
      - https://www.unstablegames.com/site/faq
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  once-per-link:
    title: Each card once in a link
    summary: >-
      A card that one effect has picked or moved is out of reach of the other effects in that link.
    text: >-
      One effect cannot pick the same card in a Stable twice, and a card that one effect has picked
      or moved is out of reach of that link's other effects. So one sacrifice cannot pay for two
      effects, a card drawn or stolen by one effect cannot pay for another, and Unicorn Swap cannot
      take back the card that it gave. An effect may pick up a card that it has itself put in a hand
      or a pile.
    authority: printed
    also:
      wiki: >-
        A card stolen in the Beginning phase cannot be sacrificed to another effect of that phase.
        An effect may bring back a card that it has itself discarded.
      ours: >-
        The guide speaks only of targets. We extend it to every card that is moved, and to hands and
        piles.
    fine points:
      - >-
        The rule covers hands, the discard pile and the Nursery, but never the deck, a shuffle or a
        draw.
      - >-
        Copies are different cards. Two count as one answer only if neither has been picked or moved
        in this link, or has an effect waiting.
      - An Instant spent inside a link was moved by no effect.
      - Frenchiecorn takes one of the cards that it has just had discarded, and no other.
    sources:
      - https://www.unstableunicorns.com/pages/faqs
      - https://www.unstablegames.com/site/faq
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
      - https://unstablegameswiki.com/index.php?diff=38677&oldid=15738&title=Unstable_Unicorns_Gameplay_Updates

  too-few-targets:
    title: Too few targets
    summary: An optional effect needs all its targets; a mandatory one takes as many as it can.
    text: >-
      An optional effect can be used only if all the picks of its declaration can be made. A
      mandatory effect makes as many of them as it can.
    authority: printed
    fine points:
      - >-
        Picks that are made as an effect resolves never stop it from being used, and must then be
        made if they can be. So a search with no match still shuffles the deck, and Americorn may
        name a player with an empty hand.
    sources:
      - https://www.unstableunicorns.com/pages/faqs
      - https://www.unstablegames.com/site/faq
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  already-triggered:
    title: Once triggered, it resolves
    summary: An effect that has triggered resolves even if its card has since left or been blanked.
    text: >-
      Once an effect has triggered it no longer depends on its card. It resolves even if the card
      has since left the Stable or lost its effects.
    authority: publisher
    sources:
      - https://www.unstableunicorns.com/pages/faqs
      - https://www.unstablegames.com/site/faq
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007

  simultaneous:
    title: A link happens all at once
    summary: >-
      All through a link, continuous effects and triggers go by the Stables as they stood when it
      began.
    text: >-
      All through a link, continuous effects, and what triggers, are judged by the Stables as they
      stood when the link began. So Barbed Wire destroyed together with a Unicorn still triggers,
      and Stabby the Unicorn destroyed together with Blinding Light does not. Two things are judged
      at the moment instead. One is a card's own enter effect, which is blank if its new Stable
      blanked Unicorns when the link began. The other is a ban on entering, which is checked when a
      card is picked and again as it would enter; a barred card stays where it is.
    authority: wiki
    also:
      publisher: The effects of one link resolve at the same time.
      ours: >-
        What triggers is judged in the same way, and the two things that are judged at the moment.
    fine points:
      - >-
        For a ban on entering, both where Queen Bee Unicorn stands and whether she is blank are
        judged at the moment. The check at the pick ignores the effect's own earlier actions.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Effects&oldid=1007
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Simultaneously&diff=cur&oldid=9964
      - https://www.unstableunicorns.com/pages/faqs

  and-then:
    title: >-
      "And", "then" and "if you do"
    summary: >-
      Actions happen in printed order, and what follows "then" happens only if what came before was
      done in full.
    text: >-
      An effect's actions happen in printed order. With "and", or a new sentence, do both. With
      "then", do the second only if the first was done in full; an action that was replaced counts
      as done. With "if you do", do the second if you chose to do the first.
    authority: printed
    also:
      wiki: >-
        An action that was replaced counts as done. Sacrificing all your Unicorns, or discarding
        your hand, is done in full only if there is at least one card to lose.
    fine points:
      - >-
        An action on several cards takes them one at a time, in the order picked. A whole group goes
        from the active player clockwise, in Stable order.
      - Change of Luck's extra turn needs both draws and all three discards.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Discard&diff=17586&oldid=1653
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Optional&diff=prev&oldid=5423
      - http://unstablegameswiki.com/index.php?diff=14238&oldid=14199&title=UU_Game_Terminology_-_Sacrifice
      - http://unstablegameswiki.com/index.php?oldid=9623&title=UU_Game_Terminology_-_Destroy
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement

  impossible-action:
    title: Impossible actions
    summary: An effect does as much as it can, and the rest is disregarded.
    text: >-
      When an effect calls for something that cannot be done, or can be done only in part, do as
      much of it as possible and disregard the rest.
    authority: printed

  loop:
    title: Endless chains
    summary: A chain that repeats a position, with no choice that leads out, ends there.
    text: >-
      If a chain comes back to a position that it has already been in, and no choice can lead out,
      it ends there. If a choice can lead out, the players may go round as often as they like, but
      going round changes nothing.
    authority: ours
    fine points:
      - >-
        When a card that acts on a count, such as Hex, goes round with no way out, only that card
        stops. Other such cards, and the effects that were waiting, go on.
      - >-
        A chain is cut off at 500 links. A game is cut off at 2,000 turns, and `tie-break` decides
        among all players.
    disputed: >-
      For Hex with every hand empty, the wiki leaves it to the table to remove the card, discard it,
      or end the game with no winner.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Hex

Words:
  verbs:
    title: Draw, discard, sacrifice, destroy, steal
    summary: >-
      You sacrifice from your own Stable, destroy or steal from another player's, and discard from
      your hand.
    text: >-
      To draw is to take the top card of the deck into your hand. To discard is to put a card from
      your own hand on the discard pile. To sacrifice is to put a card from your own Stable there,
      and to destroy is to put one from another player's Stable there. To steal is to take a card
      from another player's Stable into your own. To move is to take a card from one Stable to
      another, and is not a steal. To return is to put a card from a Stable into the hand of that
      Stable's owner.
    authority: printed
    also:
      wiki: >-
        What answers a steal cannot answer a move.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Card
      - http://unstablegameswiki.com/index.php?title=UU_-_Downgrade_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Return

  enter-leave:
    title: Entering and leaving
    summary: >-
      Entering or leaving a Stable by any route counts, both for triggers and for bans on entering.
    text: >-
      A card enters or leaves a Stable whatever the route: played, brought, stolen, moved, returned,
      sacrificed or destroyed. Its enter effect triggers each time, for its new owner. Barbed Wire
      triggers once for each Unicorn that enters or leaves, and Queen Bee Unicorn's ban covers every
      way in.
    authority: publisher
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Unicorn_Card
      - http://unstablegameswiki.com/index.php?title=UU_-_Downgrade_Card
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Steal
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Return

  pull-choose:
    title: Pull and choose
    summary: To pull a card is to take one at random; to choose is to look and pick.
    text: >-
      To pull a card is to take one at random, even from a hand that everyone can see. To choose a
      card is to look at the cards and pick one.
    authority: printed
    also:
      wiki: >-
        A pull is not a draw.
    sources:
      - http://unstablegameswiki.com/index.php?printable=yes&title=UU_Game_Terminology_-_Draw

  search:
    title: Searching
    summary: >-
      A card found in the deck or the discard pile is shown to everyone, and a searched deck is
      shuffled.
    text: >-
      A card that is taken from the deck by a search, or from the discard pile, is shown to
      everyone. A player who searches takes a match if there is one, and the deck is shuffled either
      way.
    authority: printed
    also:
      wiki: A search can fail, but never by choice.
    sources:
      - http://unstablegameswiki.com/index.php?diff=next&oldid=9658&title=UU_Game_Terminology_-_Search
      - http://unstablegameswiki.com/index.php?diff=14291&oldid=14138&title=UU_Game_Terminology_-_Discard_Pile
      - https://www.unstablegameswiki.com/index.php?diff=next&oldid=29823&title=Template%3AFailed_search

  hidden:
    title: What is open and what is hidden
    summary: >-
      Hands and the deck are hidden; everything else, and the number of cards anywhere, is open.
    text: >-
      Stables, the discard pile, the Nursery, the Vault and the number of cards in every hand and
      pile are open to everyone. A hand is open only under Nanny Cam.
    authority: printed
    also:
      wiki: Anyone may look through the discard pile.
    sources:
      - http://unstablegameswiki.com/index.php?diff=next&oldid=9658&title=UU_Game_Terminology_-_Search
      - http://unstablegameswiki.com/index.php?diff=14291&oldid=14138&title=UU_Game_Terminology_-_Discard_Pile

  baby:
    title: Baby Unicorns
    summary: A Baby Unicorn is only ever in a Stable or the Nursery.
    text: >-
      A Baby Unicorn is only ever in a Stable or the Nursery. When it is sacrificed, destroyed or
      returned it goes to the Nursery, even under Blinding Light, and the action counts as done. It
      can be stolen and moved.
    authority: printed
    also:
      wiki: It can be stolen and moved, and it goes to the Nursery even when blanked.
    options:
      babies_change_stables: >-
        With `false`, the guide's older sentence holds: Babies enter a Stable only from the Nursery,
        so they cannot be stolen or moved.
    sources:
      - http://unstablegameswiki.com/index.php?title=Unstable_Unicorns_-_Second_Edition_Rules&oldid=8513
      - http://unstablegameswiki.com/index.php?title=UU_-_Baby_Unicorn_Card
      - http://unstablegameswiki.com/index.php?diff=14275&oldid=14274&title=UU_-_Baby_Unicorn_Card

  immunity:
    title: Immunity
    summary: >-
      A card that is immune to an action cannot be picked for it, and effects on a whole group skip
      it.
    text: >-
      A card that is immune to an action cannot be picked for it, either directly or by a player who
      is made to pick, and effects on a whole group skip it. Magical Kittencorn is immune to being
      destroyed by a Magic card's effect, and to nothing else. Rainbow Aura makes the Unicorns in
      its Stable immune to being destroyed, but not to being sacrificed, stolen or returned. The
      first edition's Kittencorn cannot be affected by a Magic card at all.
    authority: printed
    also:
      wiki: >-
        An immune card cannot even be picked. A card that cannot be "affected" is safe from every
        action.
    sources:
      - http://unstablegameswiki.com/index.php?diff=cur&oldid=9654&title=UU_Game_Terminology_-_Target
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Cards

  replacement:
    title: >-
      "Instead" effects
    summary: >-
      As a card is about to be sacrificed or destroyed, its owner may use one "instead" effect,
      which makes no new link.
    text: >-
      As a sacrifice or destroy is about to happen, the owner of that Stable may apply at most one
      replacement. It makes no new link, and its picks count as those of the effect that it
      interrupts. Unicorn Phoenix needs a card in hand that no other effect has picked or moved.
      Black Knight Unicorn can step in for another Unicorn that is being destroyed, Babies too, if
      he is still there and has not been picked in this link. That is a sacrifice of him, and the
      card that he saves triggers nothing.
    authority: wiki
    also:
      ours: It shares the picks of the effect that it interrupts.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Optional&diff=prev&oldid=5423
      - http://unstablegameswiki.com/index.php?diff=14238&oldid=14199&title=UU_Game_Terminology_-_Sacrifice
      - http://unstablegameswiki.com/index.php?oldid=9623&title=UU_Game_Terminology_-_Destroy
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=31896&title=UU_Game_Terminology_-_Replacement
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Replacement

  flyers:
    title: Flying Unicorns
    summary: >-
      A sacrificed or destroyed Flying Unicorn goes to the discard pile, and returns to its owner's
      hand in the next link.
    text: >-
      A Flying Unicorn that is sacrificed or destroyed goes to the discard pile, and its effect
      triggers. That effect is mandatory. It picks the card when it is declared, if the card is
      still in the pile, and takes it to the hand of the player whose Stable it left. A Flying
      Unicorn that is discarded or Neighed does not come back. The first edition's Flying Unicorns
      go to the hand instead, as a mandatory replacement; their owner may use another in its place.
    authority: printed
    fine points:
      - A flyer that has left the discard pile by the time its effect resolves stays where it is.
      - >-
        With `flyers: replacement`, the return is compulsory, comes after Black Knight Unicorn's
        offer, and counts as a leaving and as a move of the card.
    disputed: The wiki, and some printings, make the return a replacement.
    options:
      flyers: >-
        With `replacement`, the card goes straight to the hand as the sacrifice or destroy happens,
        unless another replacement is applied, and never touches the discard pile.
    sources:
      - http://unstablegameswiki.com/index.php?oldid=27925&title=UU_Game_Terminology_-_Flyers

  dark-angel:
    title: Dark Angel Unicorn
    summary: >-
      Dark Angel Unicorn may bring back the Unicorn that it sacrificed, unless it sacrificed itself.
    text: >-
      Dark Angel Unicorn may sacrifice itself, and may bring back the card that it sacrificed, but
      not both: it cannot sacrifice itself and bring itself back. That is the only time that it
      cannot bring itself.
    authority: wiki
    fine points:
      - No other card can sacrifice itself and bring itself back either, so Angel Unicorn cannot.
    sources:
      - http://unstablegameswiki.com/index.php?diff=38677&oldid=15738&title=Unstable_Unicorns_Gameplay_Updates

  tiny-stable:
    title: Tiny Stable
    summary: >-
      With Tiny Stable and more than 5 Unicorns, you sacrifice one before anything else resolves.
    text: >-
      Before each link, and before a chain ends, look for a player who has Tiny Stable, more than 5
      Unicorns, and a Unicorn that they can sacrifice: the active player first, then clockwise. That
      one sacrifice is a link of its own, ahead of the effects that are waiting. Whatever it
      triggers joins their link, as having triggered later, and `link-order` sorts the whole. Then
      look again. Ginormous Unicorn counts as 2.
    authority: wiki
    also:
      ours: The exact moment of the sacrifice.
    disputed: >-
      The wiki says that its owner cannot win at all. Here they can, for instance when the deck runs
      out. It also has the effect trigger whenever there are more than 5. We count only between
      links, as a link happens all at once, so a sixth Unicorn that comes and goes within Unicorn
      Swap costs nothing.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_-_Tiny_Stable

  blinding-light:
    title: Blinding Light
    summary: Unicorns in a Stable with Blinding Light have no effects of any kind.
    text: >-
      Unicorns in a Stable with Blinding Light have no effects of any kind, good or bad, so
      Ginormous Unicorn counts as 1. Each card keeps its printed type, for Queen Bee Unicorn, The
      Black Spot and every other effect that names a type. Narwhal is a printed Basic Unicorn.
      Medieval Sanitation works just as Blinding Light does.
    authority: printed
    also:
      wiki: Blanking changes no card's type.
    sources:
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Blinding_Effect&oldid=27374
      - http://unstablegameswiki.com/index.php?diff=prev&oldid=27391&title=UU_Game_Terminology_-_Blinding_Effect
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Blinding_Effect

  pandas:
    title: Pandamonium
    summary: >-
      Unicorns in a Stable with Pandamonium are Pandas: they do not count as Unicorns, and effects
      miss them.
    text: >-
      Unicorn cards in a Stable with Pandamonium are Pandas. They count as 0 Unicorns, and keep
      their own effects. No effect can pick or affect them, their own and Blinding Light's included.
      A card still enters as a Unicorn: bans on entering apply, Barbed Wire triggers, and Blinding
      Light blanks its enter effect. A Panda that leaves is not a Unicorn leaving. Oh, Deer,
      Catastrophe and Otter Devastation work in the same way.
    authority: publisher
    also:
      wiki: Pandas keep their own effects, and enter as Unicorns.
    fine points:
      - >-
        With `unicorn_effects`, Blinding Light still misses Pandas, a Panda that leaves is still no
        Unicorn, and the Diamond die still cannot move one.
    disputed: >-
      The wiki says that a card that would do anything to a Panda cannot be played. We let it be
      played, and it skips the Pandas.
    options:
      pandas_shielded_from: >-
        With `unicorn_effects`, the ruling from before late 2021 holds, which many tables still use.
        Only effects that name Unicorns miss Pandas; those that say "a card" or "this card" reach
        them. Rainbow Aura and Black Knight Unicorn name Unicorns, so they do not guard Pandas.
    sources:
      - https://www.unstablegames.com/pages/unstable-unicorns-rules
      - http://unstablegameswiki.com/index.php?diff=14168&oldid=prev&printable=yes&title=UU_Game_Terminology_-_Masquerade
      - http://unstablegameswiki.com/index.php?diff=29712&oldid=29709&title=UU_Game_Terminology_-_Masquerade
      - http://unstablegameswiki.com/index.php?diff=prev&oldid=6793&title=UU_Game_Terminology_-_Masquerade
      - http://unstablegameswiki.com/index.php?title=UU_Game_Terminology_-_Masquerade&oldid=31983

The end:
  win:
    title: Winning
    summary: >-
      You win with 7 Unicorns (6 with six or more players), but only once the chain has ended.
    text: >-
      The goal is 7 Unicorns in your Stable, or 6 with six to eight players. It is checked whenever
      a chain has ended, and never during one. If several players are at the goal, `tie-break`
      decides among them.
    authority: printed
    also:
      wiki: The goal is checked when the Beginning phase is over, before the draw.
      ours: The tie-break among several players at the goal.
    fine points:
      - Every play, die move and Beginning phase starts a chain, even one with no links.
    options:
      unicorns_to_win: A house rule. Any other goal in place of 7 or 6.
    sources:
      - http://unstablegameswiki.com/index.php?diff=36350&oldid=prev&printable=yes&title=UU_Game_Terminology_-_Winning
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=7596&title=UU_Game_Terminology_-_Winning
      - https://www.unstablegames.com/site/faq
      - https://en.wikipedia.org/wiki/Unstable_Unicorns
      - http://unstablegameswiki.com/index.php?direction=next&oldid=32058&title=UU_Game_Terminology_-_Turn

  deck-out:
    title: When the deck runs out
    summary: When the deck has run out and nobody has won, the game ends and the most Unicorns wins.
    text: >-
      If the deck is empty when a chain ends, or after a draw outside a chain, and nobody has won,
      the game ends and `tie-break` decides among all the players. Within a chain, a draw from an
      empty deck is disregarded.
    authority: printed
    also:
      publisher: Reshuffling, as an alternative.
      ours: The exact moment at which the game ends.
    fine points:
      - >-
        With `reshuffle`, only a draw reshuffles: never a look at the top cards, or a search.
    options:
      empty_deck: >-
        With `reshuffle`, the publisher's alternative, the discard pile is shuffled into the deck
        when a card must be drawn and the deck is empty. The game then ends this way only if both
        are empty.
    sources:
      - http://unstablegameswiki.com/index.php?diff=36350&oldid=prev&printable=yes&title=UU_Game_Terminology_-_Winning
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=7596&title=UU_Game_Terminology_-_Winning
      - https://www.unstablegames.com/site/faq
      - https://en.wikipedia.org/wiki/Unstable_Unicorns

  tie-break:
    title: Breaking a tie
    summary: >-
      The most Unicorns wins, then the most letters in their names; if that is level too, everyone
      loses.
    text: >-
      The player with the most Unicorns wins. Among those who tie, the one with the most letters in
      the names of the Unicorn cards in their Stable wins. If that is level too, everyone loses.
      Letters are A to Z in the printed name, which has no colour in brackets. Pandas' names do not
      count.
    authority: printed
    also:
      ours: What counts as a letter, and that Pandas' names do not count.
    fine points:
      - Blanked Unicorns keep their names, and Diamonds' names count.
    sources:
      - http://unstablegameswiki.com/index.php?diff=36350&oldid=prev&printable=yes&title=UU_Game_Terminology_-_Winning
      - http://unstablegameswiki.com/index.php?direction=prev&oldid=7596&title=UU_Game_Terminology_-_Winning
      - https://www.unstablegames.com/site/faq
      - https://en.wikipedia.org/wiki/Unstable_Unicorns
