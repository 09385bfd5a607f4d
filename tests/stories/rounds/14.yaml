# Model-written and model-labelled, without sight of the reader, which has not been tuned on them.
- q: "i have rainbow lasso and 4 cards in hand, start of my turn. Noor has rainbow aura. can i discard 3 and steal her rhinocorn anyway?"
  says: 'yes'
  answer: "Rainbow Aura does not protect against stealing."
  rules: [immunity]
- q: "I have slowdown on me, but Kofi says super neigh is a different card so it doesnt count. can I play it on Lena's glitter bomb?"
  says: 'no'
  answer: "Super Neigh counts as a Neigh, which Slowdown forbids."
  rules: [neigh-bans]
- q: "I've got Broken Stable and just played Alluring Narwhal. Can I still nick Dom's Yay with it?"
  says: 'yes'
  answer: "Stealing an Upgrade is not playing it, so Broken Stable does not apply."
  rules: [play, verbs]
- q: "two for one: i sac my baby, then want to destroy Nia's Prismawing and Oz's Yay. can i choose those two?"
  says: 'no'
  answer: "A Diamond cannot be picked for a destroy."
  rules: [diamond-immunity]
- q: "Quinn has Sadistic Ritual and only his baby left. His turn's starting and he says he'd rather not. Does he have to sacrifice the baby?"
  says: 'yes'
  answer: "Sadistic Ritual is mandatory, and a Baby is a Unicorn."
  rules: [effect-kinds, baby]
- q: "Unfair Bargain is the last card in my hand. Can I play it and give Polly nothing for her six cards?"
  says: 'yes'
  answer: "Unfair Bargain needs nothing, and an empty hand can be swapped."
  rules: [impossible-play]
- q: "I've got Dragon's Blessing and Pandamonium in my stable with 7 unicorns, four players. Do I win?"
  says: 'yes'
  answer: "Dragon's Blessing blanks Pandamonium, so the Unicorns count."
  rules: [blank-downgrades, win]
- q: "Diamond edition, I used Rhinocorn at the start of my turn and killed Flo's basic. Do I still roll the diamond die?"
  says: 'no'
  answer: "A turn ended in the Beginning phase has no roll."
  rules: [diamond-phase]
- q: "I neighed Ivy's Unicorn Swap, she super neighed my neigh. Now Theo wants to neigh the swap itself with his own card. Can he?"
  says: 'yes'
  answer: "An uncovered card can be answered again, even after a Super Neigh."
  rules: [neigh-reopens]
- q: "Two-For-One took out my Stabby and my Blinding Light at the same time. Light's gone now, so does Stabby get his revenge kill?"
  says: 'no'
  answer: "Triggers are judged as the link began, when Stabby was blank."
  rules: [simultaneous, blinding-light]
- q: "Dragons blessing is in Hana's stable and slowdown is in mine. Does her blessing mean I can neigh again?"
  says: 'no'
  answer: "Dragon's Blessing blanks only the Downgrades in its own Stable."
  rules: [blank-downgrades, neigh-bans]
- q: "Stu has blinding light, my stable is clean. My Llamacorn just entered and he says he's immune. He has 5 cards. Does he have to discard?"
  says: 'yes'
  answer: "Blinding Light blanks only Stu's own Unicorns, not my Llamacorn."
  rules: [blinding-light]
- q: "ok so Rob played a basic, I neighed, he neighed back, Ana neighed HIS neigh and thats where it ended. does rob get his unicorn?"
  says: 'no'
  answer: "Ana's Neigh cancels Rob's, so the first Neigh stands and cancels the Unicorn."
  rules: [neigh]
- q: "start of my turn, i sacrifice stabby to glitter bomb and destroy Al's Yay. can stabby then also kill Bo's basic unicorn?"
  says: 'yes'
  answer: "Stabby triggers on being sacrificed, in the next link."
  rules: [chain, effect-kinds]
- q: "My Black Knight is in my stable and Joel is poisoning Amy's narwhal. Can I sacrifice my knight to save hers?"
  says: 'no'
  answer: "Black Knight Unicorn guards only Unicorns in his own Stable."
  rules: [replacement]
- q: "Owen stuck Slowdown on Beth last round. Now he plays Good Deal and reckons nobody can respond. My stable's just a baby. Can I Neigh it?"
  says: 'yes'
  answer: "Slowdown binds only Beth, whose Stable it is in."
  rules: [neigh-bans]
- q: "I just played Double Dutch as my action. Do I get to play a second card right now?"
  says: 'no'
  answer: "Double Dutch triggers only at the beginning of a turn."
  rules: [action, beginning]
- q: "Nobody has any upgrades out and Cleo wants to play Chainsaw Unicorn just for the body. She has no downgrades either. Is that allowed?"
  says: 'yes'
  answer: "A Unicorn's effect never stops it from being played."
  rules: [impossible-play]
- q: "Rainbow Aura is in Kim's stable. I'm poisoning Andre's Llamacorn and he's pointing at Kim's aura like it helps him. Does the llama die?"
  says: 'yes'
  answer: "Rainbow Aura protects only the Unicorns in its own Stable."
  rules: [immunity]
- q: "I won the UNOcorns round and Tia still has a Skip stuck on her forehead. Do I get 20 points for it?"
  says: 'yes'
  answer: "Forehead cards are scored, and a Skip is worth 20."
  rules: [uno-score]
- q: "I play Glitter Tornado and everyone's got stuff in their stable. Do I get to choose which card goes back for both Ola and Rich?"
  says: 'yes'
  answer: "Glitter Tornado's player picks all the cards."
  rules: [targets]
- q: "Hugo has Rainbow Aura, Yay and Claw Machine. I play two-for-one and sac my narwhal. Can I destroy his Yay and his claw?"
  says: 'yes'
  answer: "Rainbow Aura protects only Unicorns, not Upgrades."
  rules: [immunity]
- q: "Three players. Zed has the black spot, a baby and six magical unicorns, no basics at all. Does he win?"
  says: 'yes'
  answer: "The Black Spot matters only while a Basic Unicorn is in his Stable."
  rules: [cannot-win, win]
- q: "marcus is playing unicorn poison and says we cant stop it because theres a Yay on the table. its DANA's yay tho. can i neigh him?"
  says: 'yes'
  answer: "Yay covers only the plays of the player whose Stable it is in."
  rules: [neigh-bans, play]
- q: "I'm the one with queen bee and Luca says that means no basics for ANYONE. can i play a basic into my own stable?"
  says: 'yes'
  answer: "Queen Bee Unicorn bars Basic Unicorns only from other Stables."
  rules: [play]
- q: "Jen back kicked my stabby to my hand. He left the stable, so do I get to stab one of her unicorns?"
  says: 'no'
  answer: "A return is neither a sacrifice nor a destroy, so Stabby does not trigger."
  rules: [verbs]
- q: "Aisha has Queen Bee. I have a plain basic unicorn in hand and its my action. Can I play it in my stable?"
  says: 'no'
  answer: "Queen Bee Unicorn bars Basic Unicorns from every other Stable."
  rules: [play]
- q: "Reset Button resolves, I played it. I have Yay and Rainbow Aura in my stable. Do I lose both of mine too?"
  says: 'yes'
  answer: "Each player, its own included, sacrifices all Upgrades and Downgrades."
  rules: [impossible-play, verbs]
- q: "Val played a Draw Two on me in unocorns. I drew my two and one of them matches. Can I play it now?"
  says: 'no'
  answer: "The player who draws two also loses their turn."
  rules: [uno-draw-two]
- q: "Gary rolled a 1 and is taking Prismawing from the Vault. Can I neigh that?"
  says: 'no'
  answer: "A move by the die is not a play, so it cannot be Neighed."
  rules: [neigh, diamond-move]
- q: "Shark with a horn just entered my stable. Can I sacrifice it to destroy Gabe's Kittencorn? he has no aura or anything?"
  says: 'yes'
  answer: "The Shark is a Unicorn, and Kittencorn is immune only to Magic cards' destroys."
  rules: [immunity]
- q: "I played the Wild Narwhal with cards still in my hand. Do I have to put a card on my own forehead too?"
  says: 'yes'
  answer: "Every player, its own included, draws a forehead card."
  rules: [uno-narwhal]
- q: "Ty played Unicorn Net on my Stabby as it was being destroyed, nobody neighed. Does Stabby still get to destroy something?"
  says: 'no'
  answer: "A netted card is neither sacrificed nor destroyed."
  rules: [unicorn-net]
- q: "unocorns, colour is red and Ines plays a wild and calls red again. can she pick the same colour?"
  says: 'yes'
  answer: "A Wild may name any colour, the current one included."
  rules: [uno-wild]
- q: "Nick forgot to call uno, but two more people took their turns before I noticed. Can I still make him draw?"
  says: 'no'
  answer: "The chance to catch him has passed."
  rules: [uno-call]
- q: "Just as my turn was starting Bella shot a Flare Gun at me. I've got a neigh and she has no Yay. Can I neigh it?"
  says: 'yes'
  answer: "Flare Gun can be Neighed."
  rules: [flare-gun]
- q: "Just two of us playing UNOcorns and I played a Reverse. Do I go again?"
  says: 'yes'
  answer: "With two players the same player goes again after a Reverse."
  rules: [uno-reverse]
- q: "The first card flipped in UNOcorns is a Draw Two and I'm left of the dealer. Do I have to draw two and miss my go?"
  says: 'yes'
  answer: "On an opening Draw Two the first player draws two and is skipped."
  rules: [uno-opening]
- q: "I stole Carl's Magical Flying Unicorn two turns ago and now Di destroyed it. Carl says it goes back to HIS hand. Does it?"
  says: 'no'
  answer: "It goes to the hand of the player whose Stable it left."
  rules: [flyers]
- q: "Four player game, I have 7 pandas thanks to Pandamonium. I play Targeted Destruction, sacrifice the Pandamonium and nobody neighs. Do I win?"
  says: 'yes'
  answer: "With Pandamonium gone the seven count as Unicorns when the chain ends."
  rules: [win, pandas]
- q: "Mei has Queen Bee. I just played Seductive Unicorn and discarded. Can I steal one of Frank's basic unicorns with it?"
  says: 'no'
  answer: "Queen Bee's ban covers steals as well as plays."
  rules: [enter-leave]
- q: "unocorns: Gio put a wild draw 4 on Hal, who's next. I'm across the table and sure he's bluffing. Can I challenge?"
  says: 'no'
  answer: "Only the next player may challenge."
  rules: [uno-challenge]
- q: "Priya has Yay out and just put down Rhinocorn. I've been sitting on a super neigh all game, can I use it on that?"
  says: 'no'
  answer: "Nothing played by Yay's owner can be Neighed, even with Super Neigh."
  rules: [neigh-bans]
- q: "My Fireball resolved and Deb's only unicorn is Unicorn of War, the one that can't be destroyed. Does she have to sacrifice it?"
  says: 'yes'
  answer: "Unicorn of War is immune to being destroyed, not sacrificed."
  rules: [immunity]
- q: "had glitter bomb for ages and now Ike dumped Broken Stable on me. he says the bomb has to be discarded. do i get to keep it?"
  says: 'yes'
  answer: "Broken Stable only bans playing Upgrades and does nothing to those already there."
  rules: [effect-kinds]
- q: "had to discard swift flying unicorn from my hand because of Tim's llamacorn. it flies back to me right?"
  says: 'no'
  answer: "A discarded Flying Unicorn does not come back."
  rules: [flyers]
- q: "Played Seductive Unicorn and discarded a card. Arjun's only got his baby and says babies can't be stolen. Can I take it?"
  says: 'yes'
  answer: "Babies can be stolen."
  rules: [baby]
- q: "Can I steal Bruno's Prismawing with Rainbow Lasso? I have the three discards. He says diamonds are untouchable?"
  says: 'yes'
  answer: "Diamonds can be stolen."
  rules: [diamond-immunity]
- q: "Deck ran out and nobody hit 7. I have 5 unicorns, Trish has 4 and Yan has 3, no downgrades anywhere. Do I win?"
  says: 'yes'
  answer: "When the deck runs out the player with the most Unicorns wins."
  rules: [deck-out, tie-break]
- q: "Necromancer came in and I discarded two unicorns from my hand for it. Can I bring back one of those two? Bill says no"
  says: 'yes'
  answer: "An effect may bring back a card that it has itself discarded."
  rules: [once-per-link]
- q: "Pam thinks her dragon slayer protects her whole stable from everything. Can I destroy her Llamacorn with plain old Unicorn Poison?"
  says: 'yes'
  answer: "Dragon Slayer Unicorn guards only against cards with Dragon in their name."
  rules: [immunity, named-cards]
- q: "I rolled a 3. Perry has Reaper and Rita has Shimmerblade. Do I get to choose which one goes back to the vault?"
  says: 'yes'
  answer: "The active player picks the Diamond."
  rules: [diamond-phase]
- q: "my stable is completely empty. can i play Two-For-One and just do the destroy part on Abe's two basics?"
  says: 'no'
  answer: "Two-For-One cannot be played without a card to sacrifice."
  rules: [impossible-play]
- q: "UNOcorns: I have a card on my forehead and Lars just played Skip on me. Do I at least get my guess?"
  says: 'no'
  answer: "A player who loses a turn does not guess."
  rules: [uno-guess, uno-skip]
- q: "i wanna back kick Shimmerblade out of Cora's stable. can i pick it?"
  says: 'no'
  answer: "Diamonds cannot be returned to a hand."
  rules: [diamond-immunity]
- q: "Sadistic Ritual is making me sacrifice. I pick Phoenix and discard a card instead so she stays. Do I still get the ritual's draw?"
  says: 'yes'
  answer: "A replaced action counts as done, so the draw follows."
  rules: [and-then, replacement]
- q: "Guessed blue for my forehead card and it's actually green. Can I still play a card from my hand this turn?"
  says: 'no'
  answer: "A wrong guess ends the turn with no play and no draw."
  rules: [uno-guess]
- q: "Ruth's artillery destroyed my Greedy Flying Unicorn. No downgrades on me. Does it come back to my hand?"
  says: 'yes'
  answer: "A destroyed Flying Unicorn returns to its owner's hand."
  rules: [flyers]
- q: "I have Tiny Stable and five unicorns. Just played a basic as my sixth. Do I have to sacrifice one?"
  says: 'yes'
  answer: "Tiny Stable forces a sacrifice above 5 Unicorns."
  rules: [tiny-stable]
- q: "I used my rhino so my turn ends straight away, but I'm holding 9 cards. Do I still have to discard down to 7?"
  says: 'yes'
  answer: "The hand limit still applies when a turn ends early."
  rules: [end-turn, hand-limit]
- q: "Jade has Pandamonium and Prismawing, the only diamond out of the vault. I rolled a 2. Can I take her Prismawing?"
  says: 'no'
  answer: "A Diamond that is a Panda fits no roll, so one comes from the Vault."
  rules: [diamond-pandas]
- q: "I've got Caffeine Overload and Glitter Bomb. Can I sacrifice one basic unicorn and have it pay for both at the start of my turn?"
  says: 'no'
  answer: "One sacrifice cannot pay for two effects."
  rules: [once-per-link]
- q: "Tiny Stable, five basics, and I roll a 1 and get Shimmerblade. Do I have to sacrifice one of the basics?"
  says: 'yes'
  answer: "Diamonds count for Tiny Stable and cannot themselves be sacrificed."
  rules: [diamond-immunity, tiny-stable]
- q: "queen bee is at Tara's. I play Kiss of Life and want the regular Narwhal from the discard. can it come into my stable?"
  says: 'no'
  answer: "Narwhal is a Basic Unicorn, and Queen Bee's ban covers every way in."
  rules: [enter-leave, bring]
- q: "There are six of us tonight and Gita just got her 6th unicorn, no downgrades, everything resolved. Is that game?"
  says: 'yes'
  answer: "With six to eight players the goal is 6."
  rules: [win]
- q: "start of turn i lasso Ed's basic unicorn. can i then sacrifice that same unicorn to my glitter bomb in the same beginning phase?"
  says: 'no'
  answer: "A card stolen by one effect cannot pay for another in the same link."
  rules: [once-per-link, beginning]
- q: "ugh rolled a 4 and Reaper is my only diamond. I do have Rainbow Aura though. Does Reaper have to go back to the vault?"
  says: 'yes'
  answer: "A 4 returns one of the roller's Diamonds, and Rainbow Aura stops only destroys."
  rules: [diamond-phase, immunity]
- q: "Nina's using her Stable Artillery at the start of her turn, dumped 2 cards, aiming at my narwhal. Can I neigh that??"
  says: 'no'
  answer: "Only plays can be Neighed, never effects."
  rules: [neigh]
- q: "I already drew in my draw phase and hate all my cards. Can I draw another as my action instead of playing?"
  says: 'yes'
  answer: "The action is either to play a card or to draw one."
  rules: [action]
- q: "Adam neighed my Majestic Flying Unicorn when I played it. Do I get it back in my hand?"
  says: 'no'
  answer: "A Neighed Flying Unicorn does not come back."
  rules: [flyers, neighed]
- q: "Five players. Hank has Ginormous, five other unicorns and Blinding Light. He says that's seven. Does he win?"
  says: 'no'
  answer: "Under Blinding Light Ginormous Unicorn counts as 1, so he has 6."
  rules: [blinding-light, win]
- q: "Dora drew a card in UNOcorns, didn't like it, and now wants to play a red 2 she already had on the red 8. Can she?"
  says: 'no'
  answer: "After drawing, only the card drawn may be played."
  rules: [uno-draw]
- q: "divine peace got dumped in my stable. can i still play unicorn poison on Vince's basic?"
  says: 'no'
  answer: "Divine Peace forbids its owner to destroy, so the card cannot be played."
  rules: [action-bans]
- q: "i stole Mia's Greedy Flying Unicorn with my lasso. no downgrades here. do i draw a card for it coming into my stable?"
  says: 'yes'
  answer: "An enter effect triggers each time the card enters, for its new owner."
  rules: [enter-leave]
- q: "Pete says his Rainbow Aura saves him from my Extremely Destructive Unicorn, which just landed. He's got three basics. Does he have to sacrifice one?"
  says: 'yes'
  answer: "Rainbow Aura does not protect against sacrifice."
  rules: [immunity]
- q: "Nico has Unicorn of Famine. It's the end of MY turn and I'm holding 5 cards. Do I really have to go down to 2?"
  says: 'yes'
  answer: "Unicorn of Famine lowers every player's hand limit by 5."
  rules: [hand-limit]
- q: "Gwen traded hands with me with Unfair Bargain on her turn and now I've got 10 cards. Do I have to discard right now?"
  says: 'no'
  answer: "The hand limit applies only in one's own End phase."
  rules: [hand-limit]
- q: "Pat went out on a Wild Draw Four as his very last card and I'm next. Can I challenge it?"
  says: 'no'
  answer: "A last card cannot be challenged."
  rules: [uno-out]
- q: "I have Slowdown and Ginormous both. Dina says I can't even play magic now. Can I play Good Deal as my action?"
  says: 'yes'
  answer: "Those cards forbid only Neighs."
  rules: [neigh-bans]
- q: "I have the panda downgrade and 4 unicorns. Bri's Extremely Destructive Unicorn just came in. Do I have to sacrifice one of mine?"
  says: 'no'
  answer: "Pandas cannot be picked or affected, so there is nothing to sacrifice."
  rules: [pandas]
- q: "I've got Barbed Wire and 3 cards in hand. Felix just poisoned my basic unicorn. Do I have to discard on top of that?!?"
  says: 'yes'
  answer: "Barbed Wire triggers whenever a Unicorn leaves the Stable."
  rules: [enter-leave]
- q: "got the big boy (ginormous) in my stable and Tess is about to drop her 7th unicorn. am i allowed to neigh it"
  says: 'no'
  answer: "Ginormous Unicorn forbids its owner every Neigh."
  rules: [neigh-bans]
- q: "Unicorn Swap: I give Ned my Llamacorn, then steal the same Llamacorn straight back to trigger it again. Legal?"
  says: 'no'
  answer: "Unicorn Swap cannot take back the card that it gave."
  rules: [once-per-link]
- q: "we're 4 players, i have 5 basics plus ginormous and no downgrades. thats only six cards but is it a win?"
  says: 'yes'
  answer: "Ginormous Unicorn counts as 2, making 7."
  rules: [win]
- q: "Dragon Skies made me bury my Scaled Flying Unicorn. its a flyer so does it come back to my hand?"
  says: 'no'
  answer: "Burying is neither a sacrifice nor a destroy."
  rules: [bury]
- q: "Played Dragon Kiss, found Unicorn Poison, and it gets played right away. Can Seb neigh the poison? No Yay on my side.?"
  says: 'yes'
  answer: "A card played within an effect can be Neighed."
  rules: [play-in-effect]
- q: "Unocorns. Green skip on the pile, Cy got skipped, now it's me. Can I play a yellow reverse since they're both action cards?"
  says: 'no'
  answer: "It matches neither the colour nor the symbol."
  rules: [uno-match]
- q: "playing UNOcorns, couldn't go so I drew one and it doesn't match either. Will says keep drawing till you can play. Normal rules, do I have to?"
  says: 'no'
  answer: "A player draws just one card and then passes."
  rules: [uno-draw]
- q: "someone gave me Broken Stable. can I at least play my Double Dutch into Raj's stable as a favour?"
  says: 'no'
  answer: "A player banned from playing Upgrades cannot play them anywhere."
  rules: [play]
- q: "Hattie super neighed my Kiss of Life. I've got two regular neighs left, can I fire one back at her?"
  says: 'no'
  answer: "Super Neigh cannot be answered."
  rules: [neigh-bans]
- q: "Swift Flying Unicorn entered my stable and the Super Neigh is in the discard. Cody says it only fetches normal neighs. Can I take the super?"
  says: 'yes'
  answer: "Super Neigh counts as a Neigh."
  rules: [neigh-bans, card-types]
- q: "guessed my one forehead card right, it was a red draw two. does Kira, who's next, have to draw 2 because of it?"
  says: 'no'
  answer: "A guessed card goes to the bottom of the pile with no effect."
  rules: [uno-guess]
- q: "Glitter bomb, beginning of my turn. Can the card I sacrifice be the Slowdown that Fay gave me, and then I destroy her Double Dutch?"
  says: 'yes'
  answer: "A Downgrade can pay for \"sacrifice a card\"."
  rules: [card-types]
- q: "barbed wire on me, and i just played Claw Machine into my stable. Una says discard. do i have to?"
  says: 'no'
  answer: "Barbed Wire triggers only for Unicorns, and Claw Machine is an Upgrade."
  rules: [enter-leave, card-types]
- q: "I have barbed wire and 4 cards in hand, and the die just put Reaper in my stable. do i have to discard?"
  says: 'yes'
  answer: "A move by the die is an entering, so Barbed Wire triggers."
  rules: [diamond-move, enter-leave]
- q: "Kyle flare gunned me so I'm skipping beginning and draw phase. We're playing diamond edition. Do I still roll the die?"
  says: 'yes'
  answer: "Flare Gun does not skip the Diamond phase."
  rules: [flare-gun]
- q: "my stabby got neighed as i played it. it did end up in the discard so do i get to destroy one of Cal's unicorns?"
  says: 'no'
  answer: "A Neighed card never entered a Stable and triggers nothing."
  rules: [neighed]
- q: "tiny stable is in Wendy's stable. i just went up to six unicorns in mine (4 players). do i need to sac one?"
  says: 'no'
  answer: "Tiny Stable limits only the Stable that it is in."
  rules: [tiny-stable]
- q: "In UNOcorns I have a playable blue 3 but want to save it. Am I allowed to draw instead?"
  says: 'yes'
  answer: "A player may draw even if they could play."
  rules: [uno-draw]
- q: "i have extremely small backpack and 4 cards, and just drew 3 at once with Rainbow Sprinkles. does the backpack make me discard three?"
  says: 'no'
  answer: "The Backpack triggers once for each draw, however many cards."
  rules: [whenever]
- q: "unocorns, my last card was a Draw Two. round's over but does Opal, who's next, still draw 2 before we score?"
  says: 'yes'
  answer: "The next player draws first when the last card is a Draw Two."
  rules: [uno-out]
- q: "Leo's stable has pandamonium in it. can i use unicorn poison on his rhinocorn?"
  says: 'no'
  answer: "His Rhinocorn is a Panda, which no effect can pick."
  rules: [pandas]
- q: "Can I play a downgrade on myself? want Nanny Cam in my own stable just to mess with Reg"
  says: 'yes'
  answer: "A Downgrade may be played into any player's Stable."
  rules: [play]
- q: "Diamond edition. Asha has Reaper in her stable and I've got Unicorn Poison. Can I destroy it?"
  says: 'no'
  answer: "Diamonds cannot be destroyed."
  rules: [diamond-immunity]
- q: "Chloe has broken stable, I don't. We're teaming up. Can I play Claw Machine from my hand into her stable?"
  says: 'yes'
  answer: "Broken Stable stops only its owner from playing Upgrades."
  rules: [play]
- q: "Change of Luck is my only card. I'd draw 2 and then discard just those 2. Can I play it for the extra turn?"
  says: 'no'
  answer: "Change of Luck needs 3 cards to discard after drawing."
  rules: [impossible-play]
- q: "Moe has Queen Bee and I rolled a 1. He says nothing can come in. Can I take Sparklestar from the vault?"
  says: 'yes'
  answer: "Queen Bee bars only Basic Unicorns, and a Diamond is not one."
  rules: [diamond-phase, card-types]
- q: "Erin's poisoning my baby unicorn. I have Black Knight, no downgrades. Can I sacrifice the knight to save the baby?"
  says: 'yes'
  answer: "Black Knight Unicorn can step in for another Unicorn being destroyed, Babies too."
  rules: [replacement]
- q: "I'm under Blinding Light and Suki poisons my Annoying Flying Unicorn. Does it still return to my hand?"
  says: 'no'
  answer: "A blanked Flying Unicorn has no effect and stays in the discard pile."
  rules: [blinding-light, flyers]
- q: "Ravi used Rhinocorn to destroy my basic at the start of his turn and now he's reaching for the deck. Does he get his draw?"
  says: 'no'
  answer: "Using Rhinocorn ends the turn, skipping to the End phase."
  rules: [end-turn]
- q: "Rory has Dragon Slayer Unicorn and no downgrades. Can I use Dragon's Breath on his basic unicorn?"
  says: 'no'
  answer: "Dragon Slayer Unicorn makes his Unicorns immune to destroys by cards with Dragon in their name."
  rules: [immunity, named-cards]
- q: "I have Blinding Light and I just played Classy Narwhal in my stable. Can I go search for an upgrade?"
  says: 'no'
  answer: "Its enter effect is blank under Blinding Light."
  rules: [blinding-light]
- q: "I played Americorn, Jules neighed, then I neighed his neigh. Everyone else passed. Does Americorn make it into my stable?"
  says: 'yes'
  answer: "The second Neigh cancels the first, so Americorn resolves."
  rules: [neigh]
- q: "Sol yelled UNO while he still had three cards. Does he have to draw a penalty for that?"
  says: 'no'
  answer: "A false call costs nothing."
  rules: [uno-false-call]
- q: "Broken Sundial and Sadistic Ritual are both in my stable as my turn starts. Do I have to sacrifice a unicorn?"
  says: 'no'
  answer: "Broken Sundial skips the Beginning phase, so nothing triggers."
  rules: [skip-phase]
- q: "lily has kittencorn but i gave her blinding light last turn. can i hit the cat with unicorn poison now?"
  says: 'yes'
  answer: "Blinding Light removes Kittencorn's immunity."
  rules: [blinding-light, immunity]
- q: "Four players. Sofia has 7 unicorns in her stable but also Pandamonium. She's already celebrating. Has she won?"
  says: 'no'
  answer: "Pandas count as 0 Unicorns."
  rules: [pandas, win]
- q: "Lottie started her turn with double dutch, played one unicorn and now wants to draw as her second thing. can she?"
  says: 'no'
  answer: "Double Dutch allows a second play, not a draw in its place."
  rules: [action]
- q: "Can I Back Kick Maya's kittencorn back to her hand? she keeps yelling that its immune to magic?"
  says: 'yes'
  answer: "Kittencorn is immune only to being destroyed by Magic, not to being returned."
  rules: [immunity]
- q: "Three players, I had 6 unicorns and played Extremely Destructive as number 7. Do I win before I have to sacrifice?"
  says: 'no'
  answer: "The win is checked only when the chain has ended, after the sacrifice."
  rules: [win]
- q: "Milo poisoned my Stabby. I have no downgrades and he has an unprotected Llamacorn. Can I destroy the llama on the way out?"
  says: 'yes'
  answer: "Stabby may destroy a Unicorn when it is destroyed."
  rules: [effect-kinds, chain]
- q: "Rolled a 2 on the diamond die but nobody has a diamond yet. Do I get one from the vault?"
  says: 'yes'
  answer: "A 2 is as a 1 if nobody else has a Diamond."
  rules: [diamond-phase]
- q: "Mara played down to one card and didn't say UNO. I caught her right away before anyone else went. Does she draw two?"
  says: 'yes'
  answer: "A player who is caught draws two."
  rules: [uno-call]
- q: "Lou poisoned my Phoenix. I've got two cards in hand and no downgrades. Can I discard one and keep her?"
  says: 'yes'
  answer: "Unicorn Phoenix's owner may discard a card instead of its being destroyed."
  rules: [replacement]
- q: "Hope rolled a 2 and is taking my Shimmerblade. I have a Fishing Rod, can I use it to keep him?"
  says: 'no'
  answer: "A move by the die is not a steal."
  rules: [diamond-move]
- q: "unocorns, i drew because i had no match and got a yellow 5, top card is yellow 9. can i play it straight away?"
  says: 'yes'
  answer: "The card drawn may be played if it fits."
  rules: [uno-draw]
- q: "Ros played a 7 in unocorns and is demanding to swap hands with me. we never agreed house rules. do i have to swap?"
  says: 'no'
  answer: "Number cards have no effect."
  rules: [uno-seven-zero]
- q: "I played Americorn into Pia's stable instead of mine. Am I the one who gets to pull a card?"
  says: 'no'
  answer: "A card's effects belong to the owner of the Stable that it is in."
  rules: [play]
- q: "Isla back kicked my Dragon Unicorn to my hand. I have no downgrades. Do I get to destroy her basic unicorn?"
  says: 'yes'
  answer: "Dragon Unicorn triggers on leaving by any route."
  rules: [enter-leave]
- q: "Extreme Adventurer Unicorn is in Finn's stable. Can I play my Landlubber Unicorn into my own stable?"
  says: 'yes'
  answer: "Extreme Adventurer Unicorn bars Basic Unicorns only from its own Stable."
  rules: [play]
- q: "There's a Blinding Light in MY stable and Kittencorn is in Omar's. Does that mean my Unicorn Poison can destroy his Kittencorn?"
  says: 'no'
  answer: "Blinding Light blanks only its own Stable, so Omar's Kittencorn is still immune."
  rules: [immunity, blinding-light]
- q: "Used two for one to destroy Paul's Barbed Wire and his basic unicorn in the same go. He's holding 4 cards. Does he still discard for the wire?"
  says: 'yes'
  answer: "Barbed Wire destroyed together with a Unicorn still triggers."
  rules: [simultaneous]
- q: "Dex has Blinding Light so his Sparklestar has no effects, right? So can my Rhinocorn destroy it?"
  says: 'no'
  answer: "Diamonds stay immune even under Blinding Light."
  rules: [diamond-immunity]
- q: "Kat has barbed wire. I played a basic into my OWN stable, which has no downgrades. Does Kat have to discard?"
  says: 'no'
  answer: "Barbed Wire sees only Unicorns entering or leaving its own Stable."
  rules: [enter-leave]
- q: "Tariq's two-for-one picks my Black Knight and my Americorn. Can the knight sacrifice himself to save Americorn since he's dying anyway?"
  says: 'no'
  answer: "Black Knight Unicorn cannot step in once he has been picked in that link."
  rules: [replacement, once-per-link]
- q: "Vera has Stable Artillery but only one card in hand at the start of her turn. Can she discard just that and destroy my unicorn?"
  says: 'no'
  answer: "An optional effect needs all its picks, and she cannot discard 2."
  rules: [too-few-targets]
- q: "narwhal torpedo just hit my stable. i have Slowdown and Nanny Cam, nothing else bad. do both of them get sacrificed?"
  says: 'yes'
  answer: "Narwhal Torpedo sacrifices all the Downgrades in its Stable."
  rules: [effect-kinds, verbs]
- q: "Nanny Cam is in Bryn's stable, not mine, but she says fair's fair and everyone shows. Do I have to show my hand too?"
  says: 'no'
  answer: "Nanny Cam opens only the hand of the player whose Stable it is in."
  rules: [hidden]
- q: "I have sadistic ritual and zero unicorns left at the start of my turn. do i still draw the extra card from it?"
  says: 'no'
  answer: "The draw follows only if the sacrifice was done."
  rules: [and-then]
- q: "Ash wants to have dark angel sacrifice itself and then revive itself from the discard pile. is that a thing he can do?"
  says: 'no'
  answer: "Dark Angel Unicorn cannot both sacrifice itself and bring itself back."
  rules: [dark-angel]
- q: "tiny hooves is on Lara, and i end my turn with 6 cards and an empty stable apart from my baby. do i need to discard?"
  says: 'no'
  answer: "Tiny Hooves lowers only Lara's hand limit."
  rules: [hand-limit]
- q: "4 players, I'm at 7 unicorns but I have The Black Spot and one of them is a Glamping Unicorn. is it still a win?"
  says: 'no'
  answer: "The Black Spot forbids a win while a Basic Unicorn is in the Stable."
  rules: [cannot-win]
- q: "5 player game and Ollie is on exactly six unicorns, no ginormous. he swears six is enough with this many people. did he win?"
  says: 'no'
  answer: "With five players the goal is 7."
  rules: [win]
- q: "UNOcorns: Abby hit me with a draw two and I have a draw two as well. No house rules. Can I stack it and pass 4 to Ben?"
  says: 'no'
  answer: "The Draw Two penalty cannot be passed on."
  rules: [uno-draw-two]
- q: "UNOcorns, Emil played wild draw four on a blue 6. I challenged and he had a blue 2 in his hand. Does he draw the four?"
  says: 'yes'
  answer: "He held the current colour, so the play was unlawful and he draws four."
  rules: [uno-challenge, uno-wild-draw-four]
- q: "Fern has ginormous AND blinding light in her stable. she just threw a neigh at my Back Kick. is that legal?"
  says: 'yes'
  answer: "Blinding Light removes Ginormous Unicorn's effects, including its ban on Neighs."
  rules: [blinding-light, neigh-bans]
- q: "Everyone else has only 2 unicorns each. Can I play A Cute Attack on Russ and just destroy his two?"
  says: 'no'
  answer: "A Cute Attack needs a player with 3 Unicorns that it can destroy."
  rules: [impossible-play]
- q: "In UNOcorns can I put down my red 8 and my blue 8 together in one turn? top card is a red 3"
  says: 'no'
  answer: "A turn is one card."
  rules: [uno-several-cards]
- q: "Had Double Dutch since last round. This turn my first card got neighed by Hal. Can I still play a second card?"
  says: 'yes'
  answer: "The Neighed play is spent, but Double Dutch grants a second."
  rules: [action, neighed]
- q: "Cass has Pandamonium plus a Yay. She says nothing in there can be touched. Can my Chainsaw Unicorn destroy her Yay when it enters?"
  says: 'yes'
  answer: "Pandamonium shields only the Unicorn cards, not Upgrades."
  rules: [pandas]
- q: "Eva has two diamonds and doesn't want to risk losing one. Can she skip rolling the die this turn?"
  says: 'no'
  answer: "The active player must roll and obey the die."
  rules: [diamond-phase]
- q: "Elsa neighed my Fireball and it stuck. I have Critical Hit in my stable, can I sacrifice it to play Fireball again?"
  says: 'no'
  answer: "A Neighed card does not trigger Critical Hit."
  rules: [replay]
- q: "Carmen's got rainbow aura up. I discard two for my artillery at the start of my turn, can I shoot her Americorn?"
  says: 'no'
  answer: "Rainbow Aura makes her Unicorns immune to being destroyed."
  rules: [immunity]
- q: "3 of us playing. Pandamonium is on Yusuf, not me. I just got my seventh unicorn in, no neighs, nothing triggered. Do I win?"
  says: 'yes'
  answer: "Pandamonium affects only Yusuf's Stable, and 7 Unicorns meets the goal."
  rules: [win, pandas]
- q: "I have Paladin Unicorn in my stable and loads of cards. Can I play Alignment Change to steal Otto's Rhinocorn?"
  says: 'no'
  answer: "Paladin Unicorn forbids its owner to steal."
  rules: [action-bans]
- q: "my hand is totally empty and Bex is destroying my unicorn phoenix with her rhino. does phoenix survive?"
  says: 'no'
  answer: "Unicorn Phoenix needs a card in hand to discard."
  rules: [replacement]
- q: "I've got Divine Peace and five cards in hand. Can I play Prismatic Bray and make both Tori and Walt sacrifice a unicorn?"
  says: 'yes'
  answer: "Divine Peace bans only destroying, and this is a sacrifice."
  rules: [action-bans]
- q: "Vik has both Rainbow Aura and Blinding Light. I say the light turns off the aura. Can I poison his basic unicorn?"
  says: 'no'
  answer: "Blinding Light blanks Unicorns, not Upgrades, so Rainbow Aura still protects them."
  rules: [immunity, blinding-light]
- q: "Ahmed says the tiniest unicorn cant be destroyed, period. I'm playing Unicorn Poison on it. Does that work?"
  says: 'yes'
  answer: "The Tiniest Unicorn is immune only to Unicorns' and Upgrades' destroys, not Magic."
  rules: [immunity]
- q: "Eli's Queen Bee is out and I've got Blinding Light on me. He says that makes my Americorn a basic so I can't play it. Can I play it into my stable?"
  says: 'yes'
  answer: "Blinding Light changes no card's type, so Queen Bee does not bar Americorn."
  rules: [blinding-light]
- q: "Jon's forehead card is a wild and he guessed yellow. Does that count as getting it right?"
  says: 'yes'
  answer: "Any guess is right for a wild."
  rules: [uno-guess]
- q: "Max is stealing my Rhinocorn with rainbow lasso. can my black knight jump in front and take the hit?"
  says: 'no'
  answer: "Black Knight Unicorn replaces only a destroy, not a steal."
  rules: [replacement]
- q: "Greg has the queen bee, but he's also under Blinding Light. Can I put my basic unicorn down in my stable?"
  says: 'yes'
  answer: "A blanked Queen Bee Unicorn bans nothing."
  rules: [blinding-light]
- q: "Plague of Death, I sacrifice two of my basics. Can I destroy Kay's Kittencorn and Lew's Claw Machine?"
  says: 'no'
  answer: "Plague of Death is a Magic card, so Kittencorn cannot be picked."
  rules: [immunity, amounts]
- q: "Dev played Rainbow Unicorn, nobody objected, and now he's using it to bring in a basic from his hand. can we neigh the basic?"
  says: 'no'
  answer: "A brought card is not played, so it cannot be Neighed."
  rules: [bring]
- q: "Rosa put tiny stable on me and I have exactly 5 basics. she says one has to go now. does it?"
  says: 'no'
  answer: "Tiny Stable acts only at more than 5 Unicorns."
  rules: [tiny-stable]
- q: "unocorns, the starting card we turned over is the Wild Narwhal. do we all put cards on our foreheads?"
  says: 'no'
  answer: "An opening Wild Narwhal is as a Wild, with no foreheads."
  rules: [uno-opening]
- q: "UNOcorns: Uri was on 470, just won the round, and the rest of us are holding 35 points in total. Has he won the game?"
  says: 'yes'
  answer: "He reaches 505, past the target of 500."
  rules: [uno-win, uno-score]
- q: "playing unocorns, top card is a red 7 and its my turn. can i put my blue 7 on it?"
  says: 'yes'
  answer: "A card may match by number."
  rules: [uno-match]
- q: "Hex made me skip my draw phase. Can I still draw a card as my action? Bart says no drawing at all?"
  says: 'yes'
  answer: "Hex skips only the Draw phase."
  rules: [skip-phase]
- q: "I played +4 on a green 5 holding a red 5 but no greens. Faye challenged. Does she have to draw six?"
  says: 'yes'
  answer: "A matching number does not make the play unlawful, so the challenger draws six."
  rules: [uno-challenge, uno-wild-draw-four]
- q: "UNOcorns, standard rules. Someone played a green 4 and I have the exact same green 4, but it's not my turn. Can I jump in?"
  says: 'no'
  answer: "A card is played only on its player's own turn."
  rules: [uno-jump-in]
- q: "rolled a 2 and took Reaper off Ian, who already used its effect. no downgrades on me. do i get to make someone discard 2?"
  says: 'yes'
  answer: "A Diamond's effect triggers each time it enters a Stable."
  rules: [diamond-move]
- q: "Four players, I had six unicorns and no downgrades, rolled a 1 and took Sparklestar. Once its effect is done, do I win?"
  says: 'yes'
  answer: "A Diamond counts as one Unicorn, and the win is checked when that chain ends."
  rules: [vault, win]
- q: "Nate has Tiny Stable with four basics and then plays Ginormous. Only five cards, he says. Does he have to sacrifice a unicorn?"
  says: 'yes'
  answer: "Ginormous Unicorn counts as 2, making 6."
  rules: [tiny-stable]
- q: "Its the start of my turn and I wanna use glitter bomb, sac my baby and blow up Jo's Rainbow Aura itself. Can the aura be destroyed?"
  says: 'yes'
  answer: "Rainbow Aura protects Unicorns and not itself."
  rules: [immunity]
- q: "Sana has the paladin, and says that means nobody can steal from her. Can I lasso her basic unicorn if I discard my 3?"
  says: 'yes'
  answer: "Paladin Unicorn forbids only its owner to steal."
  rules: [action-bans]
- q: "I have Yay. On Mo's turn I neighed his Rainbow Lasso, and he wants to neigh my neigh. Is he allowed?"
  says: 'no'
  answer: "Yay covers everything its owner plays, Neighs included."
  rules: [neigh-bans]
- q: "Dark Angel just entered my stable. Can I sacrifice my Mermaid with it and then bring that same Mermaid back from the discard?"
  says: 'yes'
  answer: "Dark Angel Unicorn may bring back the card that it sacrificed."
  rules: [dark-angel]
- q: "Got hit with two Unicorn Naps before my turn came round, one from Gil and one from Ada. Do I miss two turns?"
  says: 'yes'
  answer: "Two Naps skip two turns."
  rules: [skip-turn]
- q: "two for one, sacrificing my baby. i want to take out Ria's double dutch and Tom's llamacorn, so different stables. thats all they have. allowed?"
  says: 'yes'
  answer: "Two-For-One destroys any two cards in other players' Stables."
  rules: [verbs, targets]
- q: "Iris has Barbed Wire and a full hand. My Two-For-One destroyed two of her basics at once. Does she discard two cards?"
  says: 'yes'
  answer: "Barbed Wire triggers once for each Unicorn that leaves."
  rules: [enter-leave]
- q: "Jake wants to poison my kitten (Magical Kittencorn). I have no downgrades or anything. Can Unicorn Poison kill it?"
  says: 'no'
  answer: "Magical Kittencorn cannot be destroyed by a Magic card."
  rules: [immunity]
- q: "Can I use Re-Target to move the Barbed Wire out of my stable and into Josie's? She says it only moves upgrades?"
  says: 'yes'
  answer: "Re-Target moves an Upgrade or a Downgrade from any Stable to another."
  rules: [verbs, impossible-play]
- q: "Before I decide what to play I want to look through the discard pile. Mum says thats cheating. Am I allowed?"
  says: 'yes'
  answer: "The discard pile is open to everyone."
  rules: [hidden]
- q: "Playing Two-For-One: I sac my Claw Machine and want to destroy Ben's Kittencorn and his Yay. Can I pick those two?"
  says: 'no'
  answer: "Two-For-One is a Magic card, so Kittencorn cannot be picked for its destroy."
  rules: [immunity]
- q: "Wes neighed the only card I played this turn. No upgrades in my stable. Do I get to play something else instead?"
  says: 'no'
  answer: "A Neighed play is spent and gives no other action."
  rules: [neighed]
- q: "Dad says babies dont count. Four of us playing, I've got one baby and six basics, no downgrades. Have I won?"
  says: 'yes'
  answer: "A Baby is a Unicorn, so that is 7."
  rules: [win, card-types]
- q: "I have Slowdown. Moira is stealing Jay's unicorn with her lasso. Can I play Fishing Rod to snag it?"
  says: 'yes'
  answer: "Slowdown bans only Neighs, and Fishing Rod is not one."
  rules: [fishing-rod, neigh-bans]
- q: "Gus is playing Yay right now, its his first one. he says you cant neigh it because its Yay lol. Can I neigh it?"
  says: 'yes'
  answer: "Yay works only once it is in a Stable."
  rules: [play, neigh]
- q: "Cam hit my unicorn with Neigh, Peasant but I neighed it right back and that was the end of it. Do I still have to discard?"
  says: 'no'
  answer: "A Neigh that is itself Neighed does none of its extra effect."
  rules: [neigh-riders]
- q: "forgot about my claw machine and already drew for my draw phase. Sid says too late. can i still use it this turn?"
  says: 'no'
  answer: "An optional beginning-of-turn effect not used then is lost for the turn."
  rules: [beginning]
- q: "Elle has Rainbow Aura and a Mermaid. With Two-For-One, after I sacrifice my basic, can I destroy the aura and the mermaid together?"
  says: 'no'
  answer: "Targets are picked while Rainbow Aura still protects the Mermaid, so it cannot be picked."
  rules: [immunity, targets]
- q: "Can my Stable Artillery take out Joy's Tiniest Unicorn? I have the two cards to discard and she has no downgrades.?"
  says: 'no'
  answer: "The Tiniest Unicorn cannot be destroyed by Unicorns or Upgrades."
  rules: [immunity]
- q: "Start of my turn, I've got Rhinocorn and want to ram Zoe's Kittencorn. She says rhino is \"magical\" so it's blocked. Can I destroy it?"
  says: 'yes'
  answer: "Rhinocorn is a Unicorn and not a Magic card, so Kittencorn's immunity does not apply."
  rules: [immunity, card-types]
- q: "Sam plays Two for One, I neigh it and it sticks. Does he still have to sacrifice a card?"
  says: 'no'
  answer: "No cost is paid for a Neighed card."
  rules: [neighed]
- q: "Liv's only unicorn is Reaper and my Extremely Destructive Unicorn just entered. Does she have to sacrifice Reaper?"
  says: 'no'
  answer: "Diamonds cannot be sacrificed."
  rules: [diamond-immunity]
- q: "Ken doesnt want to play anything and doesnt want to draw for his action either. can he just pass?"
  says: 'no'
  answer: "There is no passing in the Action phase."
  rules: [action]
- q: "Bea has queen bee and my Mother Goose just resolved. plenty of babies in the nursery. do i still get to bring one in?"
  says: 'yes'
  answer: "A Baby is not a Basic Unicorn, so Queen Bee does not bar it."
  rules: [card-types, bring]
- q: "Back Kick on Nell's baby unicorn. She's trying to put it in her hand. Does it go to the nursery instead?"
  says: 'yes'
  answer: "A returned Baby goes to the Nursery."
  rules: [baby]
