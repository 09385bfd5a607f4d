# Stories that must be read, and get their label. Model-written and model-labelled.
- q: Got this for the kids at Christmas and we've hit our first snag. Mum's Baby Unicorn was destroyed
    and she put it on the discard pile. It should go back to the Nursery, right?
  says: 'yes'
  answer: A destroyed Baby goes to the Nursery.
  rules: [baby]
- q: Does the baby you start with count toward the seven?
  says: 'yes'
  answer: A Baby is a Unicorn in your Stable like any other.
  rules: [card-types, win]
- q: Settle a family dispute. Dad played Double Dutch as his action and then straight away tried to put
    down a unicorn too. Does he get the second play on that same turn?
  says: 'no'
  answer: Double Dutch must trigger at the start of his turn, so it starts next turn.
  rules: [beginning, action]
- q: Our youngest had 8 cards at the end of her turn and discarded Swift Flying Unicorn, then picked it
    right back up because 'flyers always come back'. Does it work like that?
  says: 'no'
  answer: A discarded flyer does not come back.
  rules: [flyers]
- q: I've got Black Knight Unicorn and a Rainbow Unicorn. My teenager poisons the Rainbow Unicorn. Can
    I sacrifice the knight in its place?
  says: 'yes'
  answer: Black Knight can step in for another Unicorn that is being destroyed.
  rules: [replacement]
- q: little bro has ginormous and i dropped blinding light on him. does the big guy still count as 2
  says: 'no'
  answer: Under Blinding Light Ginormous counts as one.
  rules: [blinding-light]
- q: I have broken stable. my daughter and i are sort of allies so i wanted to play Rainbow Aura into
    HER stable instead of mine. does that get around it
  says: 'no'
  answer: Broken Stable stops you playing Upgrades anywhere.
  rules: [play]
- q: After my Good Deal got Neighed by my sister I said fine, I'll play a unicorn instead. She says my
    turn is used up. Do I get another play?
  says: 'no'
  answer: The Neighed play was your action.
  rules: [neighed]
- q: Our six year old has a card on her forehead from the Wild Narwhal. She guessed blue and it's red.
    Can she still play a card from her hand this turn?
  says: 'no'
  answer: A wrong guess ends her turn.
  rules: [uno-guess]
- q: I played the Wild Narwhal and the kids insist I have to stick a card on my own forehead too. Do I?
  says: 'yes'
  answer: Every player draws a forehead card, starting with you.
  rules: [uno-narwhal]
- q: just me and my kid playing unocorns. she plays a reverse and says its her go again. true?
  says: 'yes'
  answer: With two players the same player goes again.
  rules: [uno-reverse]
- q: Mum played a Wild Draw Four on my little brother. I sit after him and I'm sure she's bluffing. Can
    I challenge on his behalf?
  says: 'no'
  answer: Only the next player may challenge.
  rules: [uno-challenge]
- q: Searched the forum and couldn't find this. I Neighed my brother's Majestic Flying Unicorn and he
    put it back in his hand, saying it was destroyed. Does he get it back?
  says: 'no'
  answer: A Neighed flyer stays in the discard pile.
  rules: [flyers, neighed]
- q: Five of us playing at Thanksgiving. My uncle is on six unicorns and says he's won. That's not enough
    with five players, is it?
  says: 'no'
  answer: No, five players need seven Unicorns.
  rules: [win]
- q: My granddaughter has Rainbow Aura. I'd like to play Back Kick to send one of her unicorns back to
    her hand. Does that get past the Aura?
  says: 'yes'
  answer: Returning is not destroying.
  rules: [immunity]
- q: I played Rainbow Unicorn and brought in a Basic Unicorn from my hand with it. My wife let the Rainbow
    go but wants to Neigh the Basic. She can't, can she?
  says: 'no'
  answer: No, a brought card cannot be Neighed.
  rules: [bring]
- q: My sister has Yay. I'm playing Slowdown into her stable and my brother wants to Neigh it. Does her
    Yay stop him?
  says: 'no'
  answer: Yay covers only cards that its owner plays.
  rules: [neigh-bans]
- q: My son had Hex and just played the last card in his hand. Does he get to pass the Hex to one of us?
  says: 'yes'
  answer: Hex moves the moment his hand is empty.
  rules: [empty-hand]
- q: The kids gave me Divine Peace. I have Targeted Destruction. Can I use it to sacrifice the Divine
    Peace?
  says: 'yes'
  answer: You cannot destroy, but you may still sacrifice.
  rules: [action-bans]
- q: I put Blinding Light on my son, so his Reaper has no effects. Can I destroy it now?
  says: 'no'
  answer: Diamonds stay immune under Blinding Light.
  rules: [diamond-immunity]
- q: The colour was blue and Dad played a Wild and called blue again. Can you pick the same colour?
  says: 'yes'
  answer: Any colour may be named, the current one included.
  rules: [uno-wild]
- q: I played a yellow 9 and my cousin threw an identical yellow 9 on it out of turn. Can she jump in
    like that?
  says: 'no'
  answer: Cards are played only on your own turn.
  rules: [uno-jump-in]
- q: my brother had reds in his hand and played a plain wild on a red anyway. thats allowed right
  says: 'yes'
  answer: A Wild can be played whatever you hold.
  rules: [uno-wild]
- q: My husband has Rainbow Aura. I want to use my Glitter Bomb to destroy one of his unicorns. Can I?
  says: 'no'
  answer: His Unicorns cannot be destroyed.
  rules: [immunity]
- q: Our son says Tiny Stable counts everything. I have four unicorns, two upgrades and the Tiny Stable.
    Do I need to sacrifice something?
  says: 'no'
  answer: Only Unicorns count, and you have four.
  rules: [tiny-stable]
- q: Four of us playing. My daughter had five unicorns, played Mother Goose, and brought in a baby from
    the Nursery. Nobody Neighed. Is that a win?
  says: 'yes'
  answer: Mother Goose and the Baby make seven.
  rules: [bring, win]
- q: My wife has Tiny Stable and five ordinary unicorns, and the die just gave her Sparklestar. Does she
    have to sacrifice one of the others?
  says: 'yes'
  answer: Diamonds count for Tiny Stable and cannot be the sacrifice.
  rules: [diamond-immunity, tiny-stable]
- q: my daughter rolled a 4 but has no diamonds. her brother says she has to lose a normal unicorn instead.
    does she
  says: 'no'
  answer: If no Diamond fits, nothing happens.
  rules: [diamond-phase]
- q: i had a card on my forehead and my kid skipped me. do i still get my guess
  says: 'no'
  answer: A player who loses a turn does not guess.
  rules: [uno-guess]
- q: guys i have barbed wire stuck in my stable and i just drew two for one. can i sac the barbed wire
    as my card and then blow up 2 of tess's unicorns
  says: 'yes'
  answer: A Downgrade can pay for 'sacrifice a card'.
  rules: [card-types]
- q: We're four people in the common room. Nadia has five normal unicorns, and she just got Ginormous
    down with no neighs. Has she won?
  says: 'yes'
  answer: Ginormous counts as 2, which makes 7.
  rules: [win]
- q: Leo destroyed my baby narwhal and chucked it on the discard pile. does it stay there
  says: 'no'
  answer: A destroyed Baby goes to the Nursery.
  rules: [baby]
- q: my hand is trash. i already did my normal draw, can i just draw another one instead of playing anything
  says: 'yes'
  answer: Your action may be to draw one card.
  rules: [action]
- q: bro neighed my greedy flying unicorn as i played it. it flies back to my hand tho right
  says: 'no'
  answer: A Neighed flyer does not come back.
  rules: [flyers, neighed]
- q: Someone poisoned my Stabby. Do I get to take a unicorn down with him?
  says: 'yes'
  answer: When Stabby is destroyed you may destroy a Unicorn.
  rules: [effect-kinds]
- q: yusuf put blinding light on me and i have ginormous. does the big guy still count for 2
  says: 'no'
  answer: Under Blinding Light it counts as 1.
  rules: [blinding-light]
- q: My stable is completely empty, not even the baby. Can I still play Two-For-One and just skip the
    sacrifice part?
  says: 'no'
  answer: Two-For-One needs all its targets, including your sacrifice.
  rules: [impossible-play]
- q: Wes played Dragon Kiss and found Unicorn Poison. We let the Kiss go. Can I neigh the Poison when
    he plays it?
  says: 'yes'
  answer: The found card is played and can be Neighed.
  rules: [play-in-effect]
- q: someone gave me divine peace. can i still play unicorn poison on nick
  says: 'no'
  answer: You cannot destroy, so you cannot play a card that needs it.
  rules: [action-bans]
- q: Ola played a +4 on Kim. I sit across the table and I'm sure she's bluffing. Can I be the one to challenge?
  says: 'no'
  answer: Only the next player may challenge.
  rules: [uno-challenge]
- q: does the baby you start with count as one of your unicorns for winning
  says: 'yes'
  answer: A Baby is a Unicorn like any other.
  rules: [card-types, win]
- q: Theo has Yay. I've been saving the Super Neigh all game. Surely Super beats Yay?
  says: 'no'
  answer: Super Neigh is a Neigh, and his plays cannot be Neighed.
  rules: [neigh-bans]
- q: vic is playing yay from her hand right now and says i cant neigh it because its yay. can i neigh
    it?
  says: 'yes'
  answer: Yay works only once it is in the Stable.
  rules: [play, neigh-bans]
- q: I had too many cards so I discarded Swift Flying Unicorn at the end of my turn, big brain. It comes
    straight back to my hand, right?
  says: 'no'
  answer: A discarded flyer does not come back.
  rules: [flyers]
- q: I have no unicorns at all. Can I play Unicorn Swap and just do the stealing half?
  says: 'no'
  answer: Unicorn Swap needs a Unicorn of yours to move.
  rules: [impossible-play]
- q: My RA has Queen Bee. I want to play the plain Narwhal card into my stable since it's a narwhal and
    not a unicorn. Does that get around it?
  says: 'no'
  answer: Narwhal is a Basic Unicorn.
  rules: [card-types, play]
- q: Lucas neighed my unicorn and then put the Neigh back in his hand like it's reusable. Does he get
    to keep it?
  says: 'no'
  answer: The Neigh goes to the discard pile with the card.
  rules: [neigh]
- q: rolled a 4 and i dont have any diamonds. do i have to give up a normal unicorn instead
  says: 'no'
  answer: If no Diamond fits, nothing happens.
  rules: [diamond-phase]
- q: The colour was red and Bianca played a Wild and called red again. Can she pick the same colour?
  says: 'yes'
  answer: She may name any colour, including the current one.
  rules: [uno-wild]
- q: I guessed my forehead card right first try! Do I get to take my normal turn now?
  says: 'yes'
  answer: After a right guess you go on with your turn.
  rules: [uno-guess]
- q: my llamacorn got neighed. does everyone still discard since i technically played it
  says: 'no'
  answer: It never entered, so nothing triggers.
  rules: [neighed]
- q: Jasmine has Rainbow Aura and I play Back Kick on one of her unicorns. Does it go back to her hand?
  says: 'yes'
  answer: The Aura does not stop returning.
  rules: [immunity]
- q: My Unicorn Oracle got bounced to my hand last round. If I play it again, do I get the effect again?
  says: 'yes'
  answer: It triggers each time it enters.
  rules: [enter-leave]
- q: I have Stable Artillery but I like my hand. Mo says I'm forced to fire it every turn. Am I?
  says: 'no'
  answer: It says 'may', so it is optional.
  rules: [effect-kinds]
- q: i have two claw machines out and 4 cards in hand. can i use both on the same turn
  says: 'yes'
  answer: Each triggers, with its own discard.
  rules: [beginning, once-per-link]
- q: Can you play a card on the same turn you drew it in your draw phase?
  says: 'yes'
  answer: It is in your hand for the Action phase.
  rules: [phases, action]
- q: callum is poisoning my unicorn. i have unicorn survival kit and 3 cards in hand. can i discard 2
    and keep it
  says: 'yes'
  answer: The Kit lets you discard 2 instead.
  rules: [replacement]
- q: i destroyed rafa's stabby and grabbed it with unicorn net. does he still get stabby's destroy
  says: 'no'
  answer: A netted card is neither sacrificed nor destroyed.
  rules: [unicorn-net]
- q: I got skipped while I had a forehead card. Do I still get my guess?
  says: 'no'
  answer: A player who loses a turn does not guess.
  rules: [uno-guess]
- q: hand is trash. already did my draw for the turn. dont wanna play anything, dont wanna draw again
    either. can i just pass
  says: 'no'
  answer: You must play a card or draw one.
  rules: [action]
- q: My flatmate has Yay in her stable and just played a Basic Unicorn. I've been saving my Super Neigh
    all game. Surely SUPER beats Yay?
  says: 'no'
  answer: Super Neigh is a Neigh, and Yay stops them all.
  rules: [neigh-bans]
- q: I played Greedy Flying Unicorn, got Neighed, and scooped it back into my hand because it flies. Papa
    says no. Does it come back?
  says: 'no'
  answer: A Neighed flyer stays in the discard pile.
  rules: [flyers, neighed]
- q: Quick one, I've got Slowdown on me and a Super Neigh in hand. The card only says Neigh cards. Does
    the Super one get around it?
  says: 'no'
  answer: Slowdown forbids Super Neigh too.
  rules: [neigh-bans]
- q: Start of my turn, Stable Artillery's out, I want to shoot Dad's Llamacorn. He says I can't afford
    it. Can I fire?
  says: depends
  answer: Only if you hold two cards to discard.
  rules: [too-few-targets]
- q: My nephew put Divine Peace on me. I am holding Unicorn Poison. Could I play it on his Rhinocorn all
    the same?
  says: 'no'
  answer: You cannot play a Magic card that needs you to destroy.
  rules: [action-bans]
- q: I've got Prismawing and I'm scared of rolling a 4. Could I just not roll the die this turn?
  says: 'no'
  answer: The roll is compulsory.
  rules: [diamond-phase]
- q: I rolled a 2 and took Sparklestar off Mei. Does its effect go off again for me?
  says: 'yes'
  answer: It triggers each time it enters a Stable.
  rules: [diamond-move]
- q: I played the Wild Narwhal. The kids say I have to stick a card on my own forehead too. Do I?
  says: 'yes'
  answer: Every player draws one, starting with you.
  rules: [uno-narwhal]
- q: Targeted Destruction on Rainbow Aura itself. Works?
  says: 'yes'
  answer: The Aura guards Unicorns, not itself.
  rules: [immunity]
- q: I've 7 unicorn cards in my stable but that rat Declan gave me Pandamonium ages ago. I still win though,
    don't I?
  says: 'no'
  answer: Pandas count as 0 Unicorns.
  rules: [pandas, win]
- q: I've got Barbed Wire and a Basic is my very last card. I'd have nothing to discard. Can I play it
    anyway?
  says: 'yes'
  answer: The impossible discard is disregarded.
  rules: [impossible-action]
- q: no unicorns in my stable atm. can i play unicorn swap and just take one
  says: 'no'
  answer: You need a Unicorn to give.
  rules: [impossible-play]
- q: rolled a 4 and i dont have any diamonds. do i lose a normal unicorn instead
  says: 'no'
  answer: Nothing happens.
  rules: [diamond-phase]
- q: pile is red, i play a wild and call red again. everyones booing. am i allowed to keep the same colour
  says: 'yes'
  answer: You may name any colour.
  rules: [uno-wild]
- q: I drew a card, didn't like it, and then spotted a blue 2 I'd had all along that matches. Can I play
    the blue 2?
  says: 'no'
  answer: After drawing you may play only the drawn card.
  rules: [uno-draw]
- q: It's Hugo's turn, and he used Re-Target to move my Pandamonium onto Ivy, forgetting I have seven
    unicorn cards. Can I win when it's not my turn?
  says: 'yes'
  answer: The goal is checked whenever any chain ends.
  rules: [win, pandas]
- q: wait do u draw on the very first turn of the game too
  says: 'yes'
  answer: Every turn has a Draw phase.
  rules: [draw, phases]
- q: Ended my turn early with Rhinocorn while holding 9 cards. Still gotta discard down to 7?
  says: 'yes'
  answer: The End phase still happens.
  rules: [end-turn, hand-limit]
- q: Thinking of playing Kiss of Life this early, Jin says it's not allowed yet. Can I play it?
  says: depends
  answer: Only if the discard pile holds a Unicorn that may enter your Stable.
  rules: [impossible-play]
- q: I have Broken Stable. Fine, I can't put upgrades in mine, but can I play Claw Machine into my girlfriend's
    stable as a gift?
  says: 'no'
  answer: You cannot play Upgrades anywhere.
  rules: [play]
- q: Ingrid netted my Stabby with Unicorn Net just as he was being destroyed. Does Stabby's effect still
    go off?
  says: 'no'
  answer: He was neither sacrificed nor destroyed.
  rules: [unicorn-net]
- q: Pop-pop played a red Draw Two on me. Can I block it with my red Skip?
  says: 'no'
  answer: You draw two and lose your turn.
  rules: [uno-draw-two]
- q: Somebody skipped me while I had a card on my forehead. Do I still get my guess?
  says: 'no'
  answer: A player who loses a turn does not guess.
  rules: [uno-guess]
- q: ok so Marcus put down his 7th unicorn and is already doing a victory lap round the kitchen. i have
    a neigh. can i still stop it
  says: 'yes'
  answer: A played Unicorn can be Neighed before it enters the Stable.
  rules: [neigh, win]
- q: my hand is all garbage. i already drew at the start of my turn, can i just draw another one instead
    of playing something
  says: 'yes'
  answer: Your action may be to draw one card.
  rules: [action]
- q: does dragons breath work on magical kittencorn
  says: 'no'
  answer: It is a Magic card, and Kittencorn cannot be destroyed by Magic.
  rules: [immunity]
- q: rolled a 4 and Prismawing is my only diamond. do i have to put it back
  says: 'yes'
  answer: The die must be obeyed, so it returns to the Vault.
  rules: [diamond-phase]
- q: I had a card on my forehead from the wild narwhal, guessed blue, it's green. do i still get to play
    a card
  says: 'no'
  answer: A wrong guess ends your turn.
  rules: [uno-guess]
- q: I want to play change of luck for the extra turn but my hand's pretty small. can i
  says: depends
  answer: You need at least one other card, so that you have 3 to discard after drawing 2.
  rules: [impossible-play]
- q: can you poison your own unicorn
  says: 'no'
  answer: Destroying is only for other players' Stables.
  rules: [verbs]
- q: nobody has any upgrades out and i have no downgrades. can i play targeted destruction just to get
    it out of my hand
  says: 'no'
  answer: It needs a target.
  rules: [impossible-play]
- q: my mate back kicked my Stabby to my hand. do i get to destroy a unicorn for that
  says: 'no'
  answer: Being returned is not a sacrifice or destroy.
  rules: [verbs]
- q: I stole Dragon Unicorn off Polly with my lasso. She says she gets to destroy a unicorn because it
    left her stable. does she
  says: 'yes'
  answer: Being stolen is leaving.
  rules: [enter-leave]
- q: Ruth plays red skip on me. I have also skip, blue one. Can I put it for block her and skip next person?
  says: 'no'
  answer: You lose your turn and cannot play.
  rules: [uno-skip]
- q: drew a wild in unocorns and i'd rather save it for later. can i keep it and pass
  says: 'yes'
  answer: You may keep the drawn card and pass.
  rules: [uno-draw]
- q: First time poster. Last night my wife played Unicorn Poison on my Rhinocorn, I Neighed it, and she
    then Neighed my Neigh. Nobody else had anything. Does my Rhinocorn die?
  says: 'yes'
  answer: Your Neigh is cancelled, so the Poison resolves.
  rules: [neigh]
- q: I have Ginormous Unicorn in my stable and drew the Super Neigh. Since Super Neigh is technically
    a different card from Neigh, I can still play it, correct?
  says: 'no'
  answer: Ginormous Unicorn forbids every Neigh, Super Neigh included.
  rules: [neigh-bans]
- q: My stepson has Queen Bee Unicorn. I've got nothing but Basic Unicorns in my hand. Can I put one in
    my own stable?
  says: 'no'
  answer: Queen Bee bars Basics from every other Stable.
  rules: [play]
- q: Can you Neigh your own card?
  says: 'no'
  answer: Only other players may answer a card.
  rules: [neigh]
- q: Dad put Hex on me so I skip my Draw phase. Can I still draw a card as my action?
  says: 'yes'
  answer: Hex skips only the Draw phase.
  rules: [skip-phase]
- q: Can you go out on a Wild in UNOcorns?
  says: 'yes'
  answer: Any card that can be played can be your last.
  rules: [uno-out, uno-wild]
- q: My son used Special Delivery to get a baby and then tried to play a unicorn from his hand as well.
    Can he?
  says: 'no'
  answer: He skips his Action phase.
  rules: [skip-phase]
- q: Does Dragon Tamer's search work for Angry Dragoncorn?
  says: 'yes'
  answer: Dragon may be any part of the name.
  rules: [named-cards]
- q: Family UNOcorns night. My son played a Wild Draw Four on me and I have one too. Can I put mine on
    top and pass eight to my wife?
  says: 'no'
  answer: There is no stacking.
  rules: [uno-wild-draw-four, uno-draw-two]
- q: Can you Neigh a Neigh?
  says: 'yes'
  answer: A Neigh is itself a played card.
  rules: [neigh]
- q: Pandamonium on my stable just got moved away by Re-Target and I have seven unicorn cards in there.
    It's my brother's turn. Do I win right then, even though it's not my turn?
  says: 'yes'
  answer: The goal is checked whenever a chain ends.
  rules: [win, pandas]
- q: After I used a Neigh on my sister's turn I drew a card to replace it. She says you don't get to.
    Do you get a replacement card?
  says: 'no'
  answer: Playing a Neigh draws nothing.
  rules: [neigh, no-free-actions]
- q: I've got Pandamonium and Shimmerblade. Since diamonds are special, does Shimmerblade still count
    as one unicorn for me?
  says: 'no'
  answer: It is a Panda and counts as 0.
  rules: [diamond-pandas]
- q: I had six unicorns and put down a Basic for the win. Marta neighed it, I neighed her neigh, and nobody
    else did anything. Does my unicorn go in?
  says: 'yes'
  answer: Your Neigh cancels hers, so the Basic enters.
  rules: [neigh]
- q: Ravi used Back Kick to send my Stabby back to my hand. I get to stab one of his unicorns now, right?
  says: 'no'
  answer: Being returned is neither a sacrifice nor a destroy.
  rules: [verbs]
- q: I've been Hexed so I skip my draw phase. Can I still draw a card as my action?
  says: 'yes'
  answer: Hex skips only the Draw phase.
  rules: [skip-phase]
- q: We're 6 at the table tonight and Yasmin has six unicorns, no downgrades. That's a win, right?
  says: 'yes'
  answer: The goal is six with six to eight players.
  rules: [win]
- q: I used Kiss of Life to bring Mermaid Unicorn back from the discard pile. Does her effect go off again?
  says: 'yes'
  answer: A brought card enters and triggers.
  rules: [bring, enter-leave]
- q: I have Pandamonium and Cora played Extremely Destructive Unicorn. Do I have to sacrifice one of my
    pandas?
  says: 'no'
  answer: Pandas are not Unicorns and cannot be picked.
  rules: [pandas]
- q: Broken Sundial and Sadistic Ritual are both on me. So I don't have to sacrifice anymore, right?
  says: 'yes'
  answer: With no Beginning phase the Ritual never triggers.
  rules: [skip-phase]
- q: The colour is green, I play a Wild and call green again. Can I do that?
  says: 'yes'
  answer: You may name the current colour.
  rules: [uno-wild]
- q: I neighed Stabby the Unicorn as Jen played it. She doesn't get to stab anything, right?
  says: 'yes'
  answer: Neighed is not destroyed, so Stabby does not trigger.
  rules: [neighed]
- q: My Swift Flying Unicorn was destroyed while I had Blinding Light on me. Does it return to my hand?
  says: 'no'
  answer: It was blank, so it stays in the discard pile.
  rules: [blinding-light, flyers]
- q: Can you put a downgrade in your own stable?
  says: 'yes'
  answer: A Downgrade may be played into any Stable.
  rules: [play]
- q: I've got a forehead card and was just skipped. Do I at least get my guess?
  says: 'no'
  answer: A player who loses a turn does not guess.
  rules: [uno-guess]
- q: ok so we're playing at lunch and jayden neighed my unicorn. i have a neigh too. can i neigh his neigh
  says: 'yes'
  answer: A Neigh is a played card, so it can be Neighed.
  rules: [neigh]
- q: its my friends turn and she back kicked me and theres 9 cards in my hand rn. do i have to go down
    to 7 immediately
  says: 'no'
  answer: The limit applies only in your own End phase.
  rules: [hand-limit]
- q: Sofia just played a card and I have a Neigh in my hand, but I also have a downgrade in my stable.
    Can I still neigh her?
  says: depends
  answer: Not if the Downgrade is Slowdown; the others do not stop Neighs.
  rules: [neigh-bans]
- q: hannah has rainbow aura and i have targeted destruction. can i destroy the aura itself
  says: 'yes'
  answer: Rainbow Aura protects only Unicorns.
  rules: [immunity]
- q: i have 2 diamonds and im scared of rolling a 4. can i just not roll this turn
  says: 'no'
  answer: The roll is compulsory.
  rules: [diamond-phase]
- q: my last card is a wild and my friend swears you cant end on a wild. can i go out with it
  says: 'yes'
  answer: Any playable last card wins the round.
  rules: [uno-out, uno-wild]
- q: top card is a red skip and its my go now. can i put my 6 on it
  says: depends
  answer: Only if the 6 is red.
  rules: [uno-match]
- q: I neighed something on Theo's turn and now it's my turn. He says that used up my action. I still
    get to play a card, don't I?
  says: 'yes'
  answer: A Neigh is a response and does not use your action.
  rules: [neigh, action]
- q: my cousin has rainbow lasso and only 2 cards in hand at the start of his turn. he wants to discard
    those 2 and steal anyway bc 'do as much as you can'. can he
  says: 'no'
  answer: He needs all 3 cards to use it.
  rules: [too-few-targets]
- q: I have Paladin Unicorn in my stable. Can I play Alignment Change to take Kenji's unicorn? I have
    plenty to discard.
  says: 'no'
  answer: Paladin forbids you to steal.
  rules: [action-bans]
- q: I used Rhinocorn and my turn ended, but I'm holding 8 cards. Do I still have to discard one?
  says: 'yes'
  answer: The End phase and its hand limit still happen.
  rules: [end-turn, hand-limit]
- q: I have Dragon Protection and my friend plays Dragon-Scorched Stables. Can I discard a card to keep
    my Yay?
  says: 'no'
  answer: That is a sacrifice, and Dragon Protection covers only destroys.
  rules: [replacement, verbs]
- q: i have tiny stable with 5 unicorns and the die gave me reaper. do i have to sacrifice one of my normal
    ones
  says: 'yes'
  answer: Diamonds count for Tiny Stable and cannot be sacrificed.
  rules: [diamond-immunity, tiny-stable]
- q: My wife played Unicorn Poison on my Rhinocorn, I Neighed it, and she Neighed my Neigh. I have one
    more Neigh in my hand. Am I allowed to use it?
  says: 'yes'
  answer: Her Neigh is a played card and you may answer it.
  rules: [neigh]
- q: At the game cafe Oksana has Rhinocorn and on start of her turn she want destroy my Magical Kittencorn.
    I say kitten is protected from magic and Rhinocorn is magical. She can destroy it?
  says: 'yes'
  answer: A Magical Unicorn is not a Magic card.
  rules: [immunity, card-types]
- q: My wife is Poisoning my Queen Bee and I have Black Knight Unicorn next to her. Can I sacrifice the
    Knight to save her?
  says: 'yes'
  answer: Black Knight can step in for another Unicorn being destroyed.
  rules: [replacement]
- q: I gave my wife Divine Peace and she's now trying to play Dragon's Breath on my unicorn. Can she?
  says: 'no'
  answer: She cannot destroy, so she cannot play it.
  rules: [action-bans]
- q: gf rolled a 1 and is taking sparklestar out of the vault. can i neigh it
  says: 'no'
  answer: A die move is not a play.
  rules: [diamond-move, neigh]
- q: My husband drew two from my Draw Two and now wants to play one of them. Does he get to play?
  says: 'no'
  answer: He also loses his turn.
  rules: [uno-draw-two]
- q: My husband has Rainbow Aura. I've got Targeted Destruction. Can I destroy the Aura itself?
  says: 'yes'
  answer: It protects Unicorns, not itself.
  rules: [immunity]
- q: My girlfriend has Unicorn Phoenix and an empty hand. I Poisoned it. Does it survive?
  says: 'no'
  answer: She has no card to discard.
  rules: [replacement]
- q: my bf has broken stable on him and wants to play an upgrade into MY stable as a peace offering. can
    he
  says: 'no'
  answer: He cannot play Upgrades anywhere.
  rules: [play]
- q: my fiance wants to sacrifice angel unicorn and bring the same angel straight back. can he
  says: 'no'
  answer: No card can sacrifice itself and bring itself back.
  rules: [dark-angel]
- q: I drew at the start of my turn and all my cards are rubbish. Am I allowed to draw a second card instead
    of playing one?
  says: 'yes'
  answer: Your action may be to draw one card.
  rules: [action]
- q: Nadia destroyed my Stabby with her Stable Artillery. Do I get to take out one of her unicorns in
    return?
  says: 'yes'
  answer: Stabby triggers when it is destroyed.
  rules: [effect-kinds, chain]
- q: Somebody poisoned my Swift Flying Unicorn. Do I get it back in my hand?
  says: 'yes'
  answer: A destroyed flyer returns to its owner's hand.
  rules: [flyers]
- q: Uncle Ray keeps saying Kittencorn is invincible. I have Stable Artillery and two cards to discard
    at the start of my turn. Can I shoot the cat?
  says: 'yes'
  answer: Kittencorn is safe only from Magic cards, and Artillery is an Upgrade.
  rules: [immunity]
- q: Dragon Skies made me put my Majestic Flying Unicorn under the deck. Does it fly back to my hand?
  says: 'no'
  answer: Burying is neither a sacrifice nor a destroy.
  rules: [bury]
- q: I own Sparklestar and I'm scared of rolling a 4. Can I just not roll the die this turn?
  says: 'no'
  answer: The roll is compulsory.
  rules: [diamond-phase]
- q: The pile showed a green 7. I had no green but I did have a blue 7, and I played Wild Draw Four. Was
    that legal?
  says: 'yes'
  answer: Only a card of the current colour makes it unlawful.
  rules: [uno-wild-draw-four]
- q: I played Dark Angel Unicorn. Can I sacrifice the Dark Angel and then bring that same Dark Angel back?
  says: 'no'
  answer: It cannot both sacrifice and bring back itself.
  rules: [dark-angel]
- q: I have Hex and I just played the last card in my hand. Do I get to pass Hex to someone else?
  says: 'yes'
  answer: Hex moves the moment your hand is empty.
  rules: [empty-hand]
- q: Suki has Divine Peace on her and wants to play a Magic card. Is she allowed to?
  says: depends
  answer: She can unless the card needs her to destroy.
  rules: [action-bans]
- q: 'UNOcorns: I have a green I could play but I''d like to save it. Am I allowed to draw instead?'
  says: 'yes'
  answer: You may draw even if you could play.
  rules: [uno-draw]
- q: my mate has 5 unicorns and 2 upgrades in a 4 player game and reckons thats seven cards so he wins.
    does he
  says: 'no'
  answer: Only Unicorns count toward the goal.
  rules: [win]
- q: Ginormous plus three other unicorns in my stable, and Hal just gave me Tiny Stable. Do I have to
    sacrifice now?
  says: 'no'
  answer: That is five, which is not more than five.
  rules: [tiny-stable]
- q: I lassoed Ruth's Rhinocorn at the beginning of my turn. It's still the beginning of my turn, so can
    I use the rhino right now?
  says: 'no'
  answer: A card that arrives in that phase waits for your next turn.
  rules: [beginning]
- q: Rhinocorn ended my turn and I'm holding nine cards. Do I still have to discard down?
  says: 'yes'
  answer: The End phase and its hand limit still happen.
  rules: [end-turn]
- q: UNOcorns, the first card turned over was a Draw Two and I'm left of the dealer. Do I really have
    to draw two and miss my go?
  says: 'yes'
  answer: An opening Draw Two hits the first player.
  rules: [uno-opening]
- q: I had six unicorns in a four player game and put down my seventh. Greg neighed it, and my wife neighed
    Greg's neigh. Nobody has anything else to play. Do I win?
  says: 'yes'
  answer: Greg's Neigh is cancelled, so your seventh Unicorn enters.
  rules: [neigh, win]
- q: Can you Neigh a Super Neigh?
  says: 'no'
  answer: Super Neigh cannot be answered.
  rules: [neigh-bans]
- q: Uncle Ray used Back Kick to send my Stabby back to my hand. That means I get to stab one of his unicorns,
    yeah?
  says: 'no'
  answer: Being returned is not being sacrificed or destroyed.
  rules: [verbs, effect-kinds]
- q: I have Tiny Stable with five unicorns. Four players. If I play Ginormous I jump straight to seven,
    so do I win before I have to sacrifice anything?
  says: 'no'
  answer: Tiny Stable's sacrifice comes before the win is checked.
  rules: [tiny-stable, win]
- q: My roommate put Divine Peace on me. I've got Dragon's Breath in hand and she has plenty of unicorns.
    Can I play it?
  says: 'no'
  answer: You cannot destroy, so you cannot play a Magic card that needs it.
  rules: [action-bans]
- q: Do you have to roll the diamond die every turn even if you don't want to?
  says: 'yes'
  answer: The roll in the Diamond phase is not optional.
  rules: [diamond-phase]
- q: The card on my forehead was a Wild and I guessed green. My kids say that's wrong because it's black.
    Does my guess count as correct?
  says: 'yes'
  answer: Any guess is right for a wild.
  rules: [uno-guess]
- q: I put Blinding Light on Felix last round. Now can I use Unicorn Poison on his Magical Kittencorn?
  says: 'yes'
  answer: A blank Kittencorn has no immunity.
  rules: [blinding-light, immunity]
- q: Can you play a Downgrade on yourself?
  says: 'yes'
  answer: It may be played into any player's Stable.
  rules: [play]
- q: I played Dragon Kiss, found Unicorn Poison, and I'm playing it now. Ted let the Kiss through but
    wants to Neigh the Poison. Can he?
  says: 'yes'
  answer: The card found is played, so it can be Neighed.
  rules: [play-in-effect]
- q: I used Special Delivery to get a baby at the start of my turn. Do I still draw my normal card?
  says: 'yes'
  answer: It skips only your Action phase.
  rules: [skip-phase]
- q: There's a yellow Reverse on the pile and it's my go. I have a green Reverse. Does that match?
  says: 'yes'
  answer: It matches by symbol.
  rules: [uno-match]
- q: Someone caught my Stabby with Unicorn Net just as he was being destroyed. Do I still get to destroy
    a unicorn?
  says: 'no'
  answer: A netted card is neither sacrificed nor destroyed.
  rules: [unicorn-net]
- q: Colour was yellow, I had a yellow 2 and played the Wild Draw Four anyway. Meg didn't challenge. Does
    she still draw four?
  says: 'yes'
  answer: An unchallenged bluff stands.
  rules: [uno-wild-draw-four]
- q: Settle a marital dispute. My wife has had Glitter Bomb out for three rounds and just used it on my
    Ginormous. I threw down a Neigh and she laughed at me. Does my Neigh do anything?
  says: 'no'
  answer: Only plays can be Neighed, and Glitter Bomb's effect is not a play.
  rules: [neigh]
- q: 'For the record: (1) Opponent controls Magical Kittencorn. (2) I control Stable Artillery. (3) At
    the start of my turn I discard two cards. May I destroy the Kittencorn?'
  says: 'yes'
  answer: Kittencorn is safe only from Magic cards, and Stable Artillery is an Upgrade.
  rules: [immunity]
- q: I played Neigh, Peasant on Mags and she Neighed it. Does she still have to discard for the peasant
    thing?
  says: 'no'
  answer: A Neigh that is itself Neighed does nothing.
  rules: [neigh-riders]
- q: i have prismawing and dont wanna risk a 4. can i just not roll this turn
  says: 'no'
  answer: You must roll and obey the die.
  rules: [diamond-phase]
- q: I used Classy Narwhal and got Rainbow Aura. It goes straight into my stable, right?
  says: 'no'
  answer: It goes to your hand.
  rules: [search]
- q: Can Flare Gun be Neighed?
  says: 'yes'
  answer: It can be Neighed like any play.
  rules: [flare-gun]
- q: she +4d me and i have a +4 too!!! can i stack it
  says: 'no'
  answer: You either accept or challenge; there is no stacking.
  rules: [uno-wild-draw-four, uno-draw-two]
- q: guessed my forehead card wrong. do i have to draw a penalty card
  says: 'no'
  answer: Your turn just ends, with no play and no draw.
  rules: [uno-guess]
- q: Thandi has Queen Bee and I want to play the plain Narwhal, which I say is a narwhal and not a basic
    unicorn. Can it come into my stable?
  says: 'no'
  answer: Narwhal is a Basic Unicorn.
  rules: [card-types, play]
