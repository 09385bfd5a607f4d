# Stories that invite a wrong yes or no. Model-written and model-labelled.
- q: Sorry if this has been asked before. My stepson has five unicorns and just played Ginormous Unicorn,
    and no one stopped it. He says that's the game. Is it?
  says: 'yes'
  answer: Ginormous counts as two, which makes seven.
  rules: [win]
- q: Hello from Portugal. My wife destroyed my Greedy Flying Unicorn with the poison card. It returns
    to my hand, is correct?
  says: 'yes'
  answer: A destroyed Flying Unicorn comes back to the hand of the player whose Stable it left.
  rules: [flyers]
- q: My boy's turn started and he has Stable Artillery out. He wants to destroy my Basic Unicorn with
    it but he's hiding his hand under the table. Is he able to use it?
  says: depends
  answer: Only if he has two cards in hand to discard.
  rules: [too-few-targets, targets]
- q: Nana forgot about her Claw Machine, drew her card for the turn, and then remembered. Strictly by
    the rules, can she still use it this turn?
  says: 'no'
  answer: A beginning-of-turn effect that is not used then is lost for the turn.
  rules: [beginning]
- q: My son put a downgrade in my stable and now he tells me I'm not allowed to Neigh anything. Is he
    right?
  says: depends
  answer: Only if the Downgrade is Slowdown.
  rules: [neigh-bans]
- q: My daughter had nothing to play on a green 5, drew a green 8 and put it straight down. Can she play
    it the same turn?
  says: 'yes'
  answer: The card drawn may be played if it matches.
  rules: [uno-draw]
- q: It's my daughter's turn and she wants to play her blue 4. Can it go on the pile?
  says: depends
  answer: Only if the colour is blue or the top card is a 4.
  rules: [uno-match]
- q: I had no unicorns left and Sadistic Ritual in my stable when my turn began. My daughter says no sacrifice,
    no bonus card. Do I still get the Ritual's draw?
  says: 'no'
  answer: The draw follows only if the sacrifice was made.
  rules: [and-then]
- q: Grandpa wants to play Kiss of Life. Is he allowed to right now?
  says: depends
  answer: Only if the discard pile holds a Unicorn that may enter his Stable.
  rules: [impossible-play]
- q: When in the turn do you roll the Diamond die?
  says: other
  answer: After the Beginning phase and before the Draw phase.
  rules: [diamond-phase]
- q: I have Prismawing, and my brother just rolled the diamond die on his turn. Do I get to keep it?
  says: depends
  answer: On a 2 or a 3 he may take it from you; on a 1 or a 4 it stays.
  rules: [diamond-phase]
- q: Top card is a red Skip and my nephew played a green Skip on it. Grandma says only numbers can match
    like that. Is his play good?
  says: 'yes'
  answer: Symbols match as numbers do.
  rules: [uno-match]
- q: my kid drew a card, didnt like it, and then played a different card that was already in her hand.
    is that ok in unocorns
  says: 'no'
  answer: After drawing only the drawn card may be played.
  rules: [uno-draw]
- q: Posting on behalf of my 10 year old, who is convinced I cheated. She has Magical Kittencorn and I
    discarded two cards to Stable Artillery to destroy it. Was that allowed?
  says: 'yes'
  answer: Kittencorn is safe only from Magic cards, and Artillery is an Upgrade.
  rules: [immunity]
- q: My wife got rid of my Swift Flying Unicorn. Does it come back to my hand?
  says: depends
  answer: It does if it was destroyed or sacrificed, but not if stolen, Neighed or discarded.
  rules: [flyers]
- q: My sister-in-law wants to play Change of Luck and she's nearly out of cards. Can she play it?
  says: depends
  answer: She needs at least one other card in hand, to discard three after drawing two.
  rules: [impossible-play]
- q: The kids put Blinding Light on me. I still have Glitter Bomb. Does my upgrade keep working?
  says: 'yes'
  answer: Blinding Light blanks only Unicorns.
  rules: [blinding-light]
- q: Adventures pack question from a tired parent. My son played Flare Gun as my turn was starting. Do
    I still get my action?
  says: 'yes'
  answer: Flare Gun skips only your Beginning and Draw phases.
  rules: [flare-gun]
- q: Finn just played a card and I slapped down a Neigh. He says it doesn't count because of an upgrade
    he has in his stable. Does my Neigh work?
  says: depends
  answer: Not if the Upgrade is Yay; otherwise it does.
  rules: [neigh-bans]
- q: my turn in unocorns and i want to put down my blue skip, roommate says no way. can i?
  says: depends
  answer: Only if the colour is blue or the top card is a Skip.
  rules: [uno-match]
- q: Rosa has a Ginormous Unicorn in her stable and just tried to neigh my Good Deal. She can't do that,
    can she?
  says: 'no'
  answer: Ginormous Unicorn forbids its owner every Neigh.
  rules: [neigh-bans]
- q: my baby is the only unicorn i have. can i give it away with unicorn swap and take jo's ginormous
  says: 'yes'
  answer: Babies can be moved.
  rules: [baby]
- q: I played Shark With a Horn but I kind of just want it as a unicorn. Can I keep it and not use the
    effect?
  says: 'yes'
  answer: The effect is optional.
  rules: [effect-kinds]
- q: I stole Rhinocorn with Rainbow Lasso at the start of my turn. Can I use the rhino right away, since
    it's still the beginning of my turn?
  says: 'no'
  answer: A card that arrives during the phase waits for the next turn.
  rules: [beginning]
- q: I played a Neigh on Reggie's card and he answered with Super Neigh. Can a Super Neigh be used on
    a normal Neigh?
  says: 'yes'
  answer: A Neigh is a played card and can be answered.
  rules: [neigh, neigh-bans]
- q: my little brother has queen bee. can i still play a magical unicorn like rhinocorn in my stable
  says: 'yes'
  answer: Queen Bee bars only Basic Unicorns.
  rules: [play, card-types]
- q: Right, so I've got Rainbow Aura out and our Gaz plays Extremely Destructive Unicorn. He reckons I
    still have to bin one of mine. Is he right?
  says: 'yes'
  answer: Rainbow Aura stops destroying, not sacrificing.
  rules: [immunity]
- q: I HAVE 9 CARDS IN MY HAND AFTER UNFAIR BARGAIN BUT IT IS MY SONS TURN NOT MINE. DO I HAVE TO DISCARD
    RIGHT NOW
  says: 'no'
  answer: The hand limit applies only in your own End phase.
  rules: [hand-limit]
- q: Four of us. Kenji has 6 unicorns and plays Extremely Destructive Unicorn as his seventh, then says
    game over before anyone sacrifices. He hasn't won, has he?
  says: 'no'
  answer: He sacrifices first, and the goal is checked only after the chain.
  rules: [win, chain]
- q: Lena is holding a Neigh and has one downgrade in front of her. She wants to Neigh my Back Kick. Is
    she allowed?
  says: depends
  answer: Not if that Downgrade is Slowdown; otherwise yes.
  rules: [neigh, neigh-bans]
- q: I have Black Knight and Extremely Destructive comes down. I want to pick my Ginormous for the sacrifice
    and then have the Knight jump in using his ability. Does his ability work on a sacrifice?
  says: 'no'
  answer: He steps in only for a Unicorn being destroyed.
  rules: [replacement]
- q: Want to play A Cute Attack on Fatima, she's been smug all night. Can I?
  says: depends
  answer: She needs three Unicorns you can destroy, and three Babies must be available.
  rules: [impossible-play]
- q: Gonna drop Unicorn Poison on one of Shauna's Magical Unicorns. She's grinning like it won't work.
    Is it a legal target?
  says: depends
  answer: Any but Magical Kittencorn is.
  rules: [immunity]
- q: My only unicorn is my baby and Extremely Destructive Unicorn just hit the table. Do I have to give
    up the baby 😭
  says: 'yes'
  answer: It is your only Unicorn, so it goes to the Nursery.
  rules: [baby, effect-kinds]
- q: Poison on my Unicorn Phoenix. Can I save her?
  says: depends
  answer: Only if you have a card in hand to discard.
  rules: [replacement]
- q: Dark Angel comes into my stable, I sacrifice Dark Angel, I bring back Dark Angel, forever, mwahaha.
    Does it work?
  says: 'no'
  answer: It cannot sacrifice itself and bring itself back.
  rules: [dark-angel]
- q: Flare Gun got fired at me as my turn started and it went through. Do I still get my action?
  says: 'yes'
  answer: Only Beginning and Draw are skipped.
  rules: [flare-gun]
- q: Aisha has Queen Bee. If I can't PLAY a basic, can I at least steal one of hers with Seductive Unicorn?
  says: 'no'
  answer: The ban covers every way in.
  rules: [enter-leave]
- q: I stuck my Ginormous Unicorn in Rae's stable so she can't Neigh. Does it count as two unicorns for
    HER?
  says: 'yes'
  answer: Its effects belong to the Stable's owner.
  rules: [play]
- q: Necromancer Unicorn just came into my stable. I've got two cards in hand. Can I use his effect?
  says: depends
  answer: Only if both cards are Unicorns.
  rules: [too-few-targets]
- q: My turn, I have a forehead card and I'm going to say yellow. Will I get to play a card this turn?
  says: depends
  answer: Only if the card is yellow or a wild.
  rules: [uno-guess]
- q: Cal played a red +2, Di drew her two and got skipped. Now it's me. Can I play my blue +2 on it?
  says: 'yes'
  answer: The symbol matches, and it is a fresh Draw Two.
  rules: [uno-match, uno-draw-two]
- q: my mom played a wild and said blue. i have a red 4 and the card under the wild was a red 4. can i
    play it
  says: 'no'
  answer: You need blue or a wild.
  rules: [uno-match]
- q: its the start of my go and i have rainbow lasso out. Aisha has a mermaid i really want. can i take
    it
  says: depends
  answer: Only if you have 3 cards in hand to discard.
  rules: [too-few-targets, targets]
- q: I want to play Kiss of Life on my turn, nobody has neighs. will it get me a unicorn
  says: depends
  answer: Only if the discard pile has a Unicorn that may enter your Stable.
  rules: [impossible-play]
- q: when in your turn do you roll the diamond die
  says: other
  answer: After the Beginning phase and before the draw.
  rules: [diamond-phase]
- q: one of my unicorns just got destroyed by Val's poison. does it come back to my hand
  says: depends
  answer: Only if it is a Flying Unicorn.
  rules: [flyers, verbs]
- q: Necromancer just came into my stable and there's a Ginormous in the discard. can i get it
  says: depends
  answer: Only if you have 2 Unicorn cards in hand to discard.
  rules: [too-few-targets, and-then]
- q: can you go out on an action card like a skip in unocorns
  says: 'yes'
  answer: Any playable last card wins the round.
  rules: [uno-out]
- q: my brother is about to destroy one of my unicorns, its the magical kittencorn. is it safe?
  says: depends
  answer: It is safe from a Magic card, but not from a Unicorn's or Upgrade's effect.
  rules: [immunity]
- q: unocorns - i couldnt go so i drew and got a red 5, pile is red. can i play it right away
  says: 'yes'
  answer: You may play the card just drawn.
  rules: [uno-draw]
- q: My daughter wants to put her green Skip on the card I just played. Can she?
  says: depends
  answer: Only if the current colour is green or your card is a Skip.
  rules: [uno-match]
- q: Dad has Queen Bee. I want to use Kiss of Life on the only unicorn in the discard pile. Can I bring
    it into my stable?
  says: depends
  answer: Not if it is a Basic Unicorn; otherwise you can.
  rules: [bring, impossible-play]
- q: When in the turn do you roll the diamond die?
  says: other
  answer: Between the Beginning and Draw phases.
  rules: [diamond-phase]
- q: Our youngest guessed wrong on her narwhal forehead card. Does she have to draw a penalty card?
  says: 'no'
  answer: Her turn ends with no play and no draw.
  rules: [uno-guess]
- q: My son played a card and Grandma answered with some kind of Neigh. He's got a regular Neigh left.
    Can he Neigh hers?
  says: depends
  answer: He can unless hers was the Super Neigh.
  rules: [neigh, neigh-bans]
- q: I've got Broken Stable. If I play Alluring Narwhal, can I steal my mom's Double Dutch into my stable
    anyway?
  says: 'yes'
  answer: Stealing is not playing.
  rules: [verbs, play]
- q: My daughter has Queen Bee and I want to lasso one of her other unicorns. I've got the three cards
    to discard. Can I take the one I'm after?
  says: depends
  answer: Not if it is a Basic Unicorn; otherwise you can.
  rules: [enter-leave]
- q: I just played Necromancer Unicorn and there's a Ginormous in the discard pile. Can I use the effect
    to get it?
  says: depends
  answer: Only if you have two Unicorn cards in hand to discard.
  rules: [too-few-targets, and-then]
- q: Adventures pack. My mum played Metal Detector and wants to do both of the options on it. Can she?
  says: 'no'
  answer: Only one mode happens.
  rules: [modes]
- q: Mum played a card to get rid of my Magical Kittencorn and I said it's protected. She says not from
    this one. Is it protected?
  says: depends
  answer: Only if her card is a Magic card that destroys.
  rules: [immunity]
- q: Alex has Yay in his stable. He plays Blatant Thievery on me and I slap down Super Neigh. Does that
    get through Yay?
  says: 'no'
  answer: Super Neigh is a Neigh, and Yay stops it.
  rules: [neigh-bans]
- q: Grandpa has seven cards after drawing and likes them all, so he wants to just say pass and not play
    or draw anything else. Is that allowed?
  says: 'no'
  answer: He must play a card or draw one.
  rules: [action]
- q: I forgot to use my Stable Artillery and already drew my card for the turn. Can I go back and use
    it now?
  says: 'no'
  answer: An optional beginning effect not used then is lost for the turn.
  rules: [beginning]
- q: It's the start of my turn, I have Rainbow Lasso, and I want Paolo's Queen Bee. Can I take her?
  says: depends
  answer: Only if you hold three cards to discard.
  rules: [too-few-targets]
- q: Bro is using a card to destroy my Tiniest Unicorn. Does it die?
  says: depends
  answer: A Magic card can destroy it; a Unicorn or Upgrade cannot.
  rules: [immunity]
- q: I said red for my narwhal forehead card at the start of my turn. Can I play a card now?
  says: depends
  answer: Only if the guess was right.
  rules: [uno-guess]
- q: My brother-in-law just played two unicorns in one Action phase and says his upgrade lets him. Can
    he do that?
  says: depends
  answer: Only if it is Double Dutch and it was there when his turn began.
  rules: [action]
- q: There's a Neigh on top of the discard pile. Can I take that for my draw instead of the top of the
    deck?
  says: 'no'
  answer: Nobody draws from the discard pile.
  rules: [no-free-actions, draw]
- q: My daughter finished with a Skip that matched the colour. Her cousin says you can't end on an action
    card. Does she win the round?
  says: 'yes'
  answer: Playing your last card wins the round, whatever it is.
  rules: [uno-out]
- q: My hand is trash and I don't want to play anything or take a second card. I already did my normal
    draw. Can I just pass?
  says: 'no'
  answer: You must play or draw in the Action phase.
  rules: [action]
- q: I have sadistic ritual and no unicorns left at all. do i still get the bonus card from it
  says: 'no'
  answer: The draw needs the sacrifice first.
  rules: [and-then]
- q: Dylan neighed my card and I want to neigh his back, but I can't tell which kind of neigh he threw.
    Can I?
  says: depends
  answer: You can answer a plain Neigh but not a Super Neigh.
  rules: [neigh, neigh-bans]
- q: can you stack draw twos in unocorns
  says: 'no'
  answer: The penalty cannot be passed on.
  rules: [uno-draw-two]
- q: I couldn't go so I picked up a card, and the pile is a green 7. Can I put down the one I picked up?
  says: depends
  answer: Only if it is green, a 7 or a wild.
  rules: [uno-draw, uno-match]
- q: Fenwick drew his card, then remembered his Glitter Bomb and wants to go back and use it. We're playing
    by the book for the club ladder. Can he?
  says: 'no'
  answer: An optional beginning effect not used then is lost for the turn.
  rules: [beginning]
- q: Five of us at the table. Xavier had six unicorns and played Extremely Destructive Unicorn as his
    seventh, and says he wins before he has to sacrifice. Does he?
  says: 'no'
  answer: The win is checked after the chain, when he is back at six.
  rules: [win, chain]
- q: At the pub league Morwenna has Queen Bee out and I want to steal a Basic Unicorn from Ned with Rainbow
    Lasso. Stealing isn't playing, so can I?
  says: 'no'
  answer: Queen Bee's ban covers every way in.
  rules: [enter-leave]
- q: I Neighed Fergus's seventh unicorn and he Super Neighed me. Now Delia wants to Neigh the unicorn
    itself. Can she?
  says: 'yes'
  answer: The uncovered card can be answered again, even after a Super Neigh.
  rules: [neigh-reopens]
- q: I have the only Diamond out of the Vault, and my wife is about to roll the die. Will I lose it?
  says: depends
  answer: You lose it on a 2 or a 3.
  rules: [diamond-phase]
- q: My boyfriend wants to use Glitter Bomb on something in my stable, and I have Rainbow Aura. Can he
    destroy it?
  says: depends
  answer: Not a Unicorn, but an Upgrade or Downgrade, yes.
  rules: [immunity]
- q: Henrietta rolled a 1 but all four Diamonds are already in stables. Can she take one of mine instead?
  says: 'no'
  answer: If none fits, nothing happens.
  rules: [diamond-phase]
- q: My girlfriend played a Wild and named a colour while I was in the kitchen. It's my turn and I have
    a red 7. Can I play it?
  says: depends
  answer: Only if she named red.
  rules: [uno-match]
- q: Can I just sacrifice a downgrade on my turn instead of playing a card?
  says: 'no'
  answer: You sacrifice only when a card or rule says so.
  rules: [no-free-actions]
- q: Tess hit my card with Neigh, Peasant and I neighed her back successfully. Do I still have to discard
    for the Peasant?
  says: 'no'
  answer: A Neigh that is itself Neighed does nothing.
  rules: [neigh-riders]
- q: Can you neigh someone drawing a card?
  says: 'no'
  answer: Only played cards can be Neighed.
  rules: [neigh]
- q: A bunch of neighs got thrown on my Rainbow Lasso, each one on top of the last, and we lost count.
    Does my Lasso go through?
  says: depends
  answer: It does if the number of Neighs is even, and not if it is odd.
  rules: [neigh]
- q: It's my action and I'd love to play The Great Baby Heist. The nursery has lots of babies. Can I?
  says: depends
  answer: Only if you have two other cards in hand to discard.
  rules: [impossible-play]
- q: Four players. I have five unicorns and I'm playing one more, and nobody has a Neigh. Could this one
    card be the win?
  says: depends
  answer: Only if it counts as two or brings another, like Ginormous or Mother Goose.
  rules: [win, bring]
- q: Three players. Dad put Blinding Light on me and says my unicorns don't count anymore. I have seven
    of them. Do I win anyway?
  says: 'yes'
  answer: Blanked Unicorns still count.
  rules: [blinding-light, win]
- q: I've got Wall of Horns and I just lost a unicorn because of Jade's card. Do I get to pull from her
    hand?
  says: depends
  answer: Only if she destroyed it, not if it was sacrificed, stolen or returned.
  rules: [whenever]
- q: It's my turn in UNOcorns and I want to play my blue Skip. The top card is a red one. Can I?
  says: depends
  answer: Only if that red card is a Skip.
  rules: [uno-match]
- q: UNOcorns with the kids. My last card is a Skip and it matches the colour. They say you can't finish
    on an action card. Can I?
  says: 'yes'
  answer: Playing your last card wins the round.
  rules: [uno-out]
- q: my friend has the panda card on her. i wanna poison one of her pandas. i cant, can i? like thats
    not allowed right
  says: 'yes'
  answer: Right, no effect can pick a Panda.
  rules: [pandas]
- q: mom played extremely destructive and says SHE doesnt have to sacrifice since its her card. is she
    off the hook
  says: 'no'
  answer: Each player includes her.
  rules: [impossible-play, targets]
- q: I used Classy Narwhal and got Rainbow Aura. It goes straight into my stable, right?
  says: 'no'
  answer: It goes to your hand.
  rules: [search]
- q: Does a Neighed card go back to your hand?
  says: 'no'
  answer: It goes to the discard pile.
  rules: [neigh]
- q: Ruta has Rainbow Aura. My Stabby just died and I want to take one of hers with me. I'm out of luck
    there, right?
  says: 'yes'
  answer: Right, her Unicorns cannot be destroyed.
  rules: [immunity]
- q: couldn't play in unocorns so I drew a blue 9. can I put it down?
  says: depends
  answer: Only if the colour is blue or the top card is a 9.
  rules: [uno-draw, uno-match]
