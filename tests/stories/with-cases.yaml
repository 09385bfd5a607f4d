# Sixty forum-style stories. Model-written and model-labelled; each label was checked by a case.
# answer: the ruling by docs/rulebook.md. rules: any one of them is right. cards: those it speaks of.
# says: the answer to the question as put. `depends` lacks the deciding fact; `other` is not yes or no.
# case: a position that shows the answer. For `depends`, other_case shows the opposite one.
- q: played ginormous, bo neighs it, can i neigh him back even tho it says no neighs
  answer: 'Yes: your Neigh cancels Bo''s, so Ginormous Unicorn enters; it forbids Neighs only once it
    is in your Stable.'
  says: 'yes'
  cards: [Ginormous Unicorn, Neigh]
  rules: [neigh]
  part: base
  case: |
    players:
      Asker:
        hand: [Ginormous Unicorn, Neigh]
      Bo:
        hand: [Neigh]
    moves: [Asker plays Ginormous Unicorn, Bo plays Neigh, Asker plays Neigh]
    expect:
      always: [Ginormous Unicorn in Asker's stable]
- q: I have zero unicorns, only a Yay. Gus has a lovely phoenix. Could I play Unicorn Swap, give him nothing
    and take the phoenix?
  answer: 'No: Unicorn Swap needs a Unicorn of your own to move.'
  says: 'no'
  cards: [Unicorn Swap, Yay, Unicorn Phoenix]
  rules: [impossible-play]
  part: base
  case: |
    players:
      Asker:
        hand: [Unicorn Swap]
        stable: [Yay]
      Gus:
        hand: []
        stable: [Unicorn Phoenix]
    moves: [Asker plays Unicorn Swap]
    expect: {refused: impossible-play}
- q: Pile showed yellow 5. My hand was a blue 5, a red 2 and a +4. I played the +4 and Cy challenged because
    I could have played the 5. Was my play legal?
  answer: 'Yes: only a card of the current colour makes it unlawful; a matching number does not.'
  says: 'yes'
  cards: [Blue 5, Red 2, Wild Draw Four, Yellow 5]
  rules: [uno-wild-draw-four]
  part: unocorns
  case: |
    game: unocorns
    players:
      Asker:
        hand: [Blue 5, Red 2, Wild Draw Four]
      Cy:
        hand: [unknown x2]
    discard: [Yellow 5]
    moves: [Asker plays Wild Draw Four, Cy challenges]
    expect:
      always: [8 cards in Cy's hand]
- q: I hit my aunt's Unicorn Phoenix with a poison. I couldn't see whether she had any cards left, she
    keeps them under the table. Does it die?
  answer: 'It depends: it survives only if her hand has a card to discard.'
  says: depends
  cards: [Unicorn Poison, Unicorn Phoenix]
  rules: [replacement]
  part: base
  case: |
    players:
      Asker:
        hand: [Unicorn Poison]
      Aunt:
        hand: []
        stable: [Unicorn Phoenix]
    moves: [Asker plays Unicorn Poison]
    expect:
      always: [Unicorn Phoenix in discard]
  other_case: |
    players:
      Asker:
        hand: [Unicorn Poison]
      Aunt:
        hand: [unknown]
        stable: [Unicorn Phoenix]
    moves: [Asker plays Unicorn Poison]
    expect:
      possible: [Unicorn Phoenix in Aunt's stable]
- q: We sit Flo, Gus, Hal going clockwise. Flo opens with a green reverse on a green 1. Is it Gus or Hal
    next?
  answer: Hal, since play now runs the other way.
  says: other
  cards: [Green Reverse, Green 1]
  rules: [uno-reverse]
  part: unocorns
  case: |
    game: unocorns
    players:
      Flo:
        hand: [Green Reverse, unknown x2]
      Gus:
        hand: [unknown x3]
      Hal:
        hand: [unknown x3]
    discard: [Green 1]
    moves: [Flo plays Green Reverse]
    expect:
      always: [next is Hal]
- q: Bo has barbed wire, 3 unicorns and four cards in hand. Cy steals one of his unicorns with rainbow
    lasso. Bo says it wasn't his fault that it left. Does he still have to discard?
  answer: 'Yes: a stolen Unicorn leaves the Stable, so Barbed Wire makes Bo discard.'
  says: 'yes'
  cards: [Rainbow Lasso, Barbed Wire]
  rules: [enter-leave]
  part: base
  case: |
    players:
      Cy:
        hand: [unknown x3]
        stable: [Rainbow Lasso]
      Bo:
        hand: [unknown x4]
        stable: [Barbed Wire, Basic Unicorn x3]
    phase: beginning
    moves: [Cy uses Rainbow Lasso]
    expect:
      always: [3 cards in Bo's hand]
- q: Di poisoned my baby unicorn, monster that she is. Does it go to the discard pile or back to the nursery?
  answer: It goes to the Nursery.
  says: other
  cards: [Unicorn Poison, Baby Unicorn]
  rules: [baby]
  part: base
  case: |
    players:
      Di:
        hand: [Unicorn Poison]
      Asker:
        hand: []
        stable: [Baby Unicorn]
    moves: [Di plays Unicorn Poison]
    expect:
      always: [Baby Unicorn not in discard]
- q: I've got Sadistic Ritual, a Black Knight, and a Llamacorn. If I choose the llama for the ritual,
    can I then use the knight's ability to save it?
  answer: 'No: Black Knight Unicorn steps in for a destroy, not a sacrifice.'
  says: 'no'
  cards: [Sadistic Ritual, Black Knight Unicorn, Llamacorn]
  rules: [replacement]
  part: base
  case: |
    players:
      Asker:
        hand: []
        stable: [Sadistic Ritual, Black Knight Unicorn, Llamacorn]
      Bo:
        hand: []
    phase: beginning
    moves: [Asker picks Llamacorn, Asker uses Black Knight Unicorn]
    expect: {refused: true}
- q: My grandson destroyed my Narwhal with his Rhinocorn at the beginning of his turn and then reached
    for the deck. I am 74 and did not come here to be cheated. Does he get to draw?
  answer: 'No: using Rhinocorn ends the turn before the Draw phase.'
  says: 'no'
  cards: [Rhinocorn, Narwhal]
  rules: [end-turn]
  part: base
  case: |
    players:
      Grandson:
        hand: []
        stable: [Rhinocorn]
      Asker:
        hand: []
        stable: [Narwhal]
    phase: beginning
    until: turn
    moves: [Grandson uses Rhinocorn]
    expect:
      always: [0 cards in Grandson's hand]
- q: Dad used his rhinocorn on my baby unicorn. I have the black knight. I know it's a terrible trade
    but I am attached to the baby. Can the knight take the hit?
  answer: 'Yes: Black Knight Unicorn can step in for any other Unicorn, a Baby too.'
  says: 'yes'
  cards: [Rhinocorn, Baby Unicorn, Black Knight Unicorn]
  rules: [replacement]
  part: base
  case: |
    players:
      Dad:
        hand: []
        stable: [Rhinocorn]
      Asker:
        hand: []
        stable: [Baby Unicorn, Black Knight Unicorn]
    phase: beginning
    moves: [Dad uses Rhinocorn, Dad picks Baby Unicorn, Asker uses Black Knight Unicorn]
    expect:
      always: [Baby Unicorn in Asker's stable]
- q: wife has ginormus unicorn in her stable. I played poison on it and she neighd. can she do that
  answer: 'No: Ginormous Unicorn forbids its owner every Neigh.'
  says: 'no'
  cards: [Unicorn Poison, Neigh, Ginormous Unicorn]
  rules: [neigh-bans]
  part: base
  case: |
    players:
      Asker:
        hand: [Unicorn Poison]
      Wife:
        hand: [Neigh]
        stable: [Ginormous Unicorn]
    moves: [Asker plays Unicorn Poison, Wife plays Neigh]
    expect: {refused: neigh-bans}
- q: dragon skies made me put my greedy flying unicorn under the deck. flyers always come back right?
  answer: 'No: a buried Flying Unicorn is neither sacrificed nor destroyed, so it does not come back.'
  says: 'no'
  cards: [Dragon Skies, Greedy Flying Unicorn]
  rules: [bury]
  part: expansions
  case: |
    players:
      Asker:
        hand: []
        stable: [Dragon Skies, Greedy Flying Unicorn]
      Bo:
        hand: []
    phase: beginning
    expect:
      never: [Greedy Flying Unicorn in Asker's hand]
- q: |-
    Board state:
    - me: 5 unicorns, nanny cam, slowdown
    - Gus: 3 unicorns, yay
    - Flo: 4 unicorns
    My turn. I play Ginormous Unicorn and no one has a neigh. Is that game?
  answer: 'Yes: Ginormous Unicorn counts as 2, which makes 7; Nanny Cam and Slowdown do not matter.'
  says: 'yes'
  cards: [Ginormous Unicorn, Nanny Cam, Slowdown, Yay]
  rules: [win]
  part: base
  case: |
    players:
      Asker:
        hand: [Ginormous Unicorn]
        stable: [Basic Unicorn x5, Nanny Cam, Slowdown]
      Gus:
        hand: []
        stable: [Basic Unicorn x3, Yay]
      Flo:
        hand: []
        stable: [Basic Unicorn x4]
    moves: [Asker plays Ginormous Unicorn]
    expect:
      always: [Asker wins]
- q: We play first time yesterday. I have Rainbow Aura and 3 unicorn. Opponent put the Extremely Destructive
    Unicorn. I must to sacrifice one also?
  answer: 'Yes: Rainbow Aura does not stop sacrifices.'
  says: 'yes'
  cards: [Extremely Destructive Unicorn, Rainbow Aura]
  rules: [immunity]
  part: base
  case: |
    players:
      Opponent:
        hand: [Extremely Destructive Unicorn]
      Asker:
        hand: []
        stable: [Rainbow Aura, Basic Unicorn x3]
    moves: [Opponent plays Extremely Destructive Unicorn]
    expect:
      always: [Asker has 2 unicorns]
- q: my kid has the tiniest unicorn. i have dragons breath. can i roast it
  answer: 'Yes: The Tiniest Unicorn is safe from Unicorns and Upgrades, not from Magic cards.'
  says: 'yes'
  cards: [Dragon's Breath, The Tiniest Unicorn]
  rules: [immunity]
  part: expansions
  case: |
    players:
      Asker:
        hand: [Dragon's Breath]
      Kid:
        hand: []
        stable: [The Tiniest Unicorn]
    moves: [Asker plays Dragon's Breath]
    expect:
      always: [The Tiniest Unicorn in discard]
- q: Flo hits me with a blue draw two, I have a yellow draw two. Every family I know stacks them. Can
    I put mine on top so Gus picks up 4?
  answer: 'No: a Draw Two cannot be passed on.'
  says: 'no'
  cards: [Blue Draw Two, Yellow Draw Two]
  rules: [uno-draw-two]
  part: unocorns
  case: |
    game: unocorns
    players:
      Flo:
        hand: [Blue Draw Two, unknown x2]
      Asker:
        hand: [Yellow Draw Two, unknown x2]
      Gus:
        hand: [unknown x3]
    discard: [Blue 4]
    moves: [Flo plays Blue Draw Two, Asker plays Yellow Draw Two]
    expect: {refused: uno-draw-two}
- q: Flo killed my Stabby with a poison. She has Rainbow Aura and three unicorns, and it's just the two
    of us. I say Stabby's revenge isn't magic so it ignores the aura. Can I destroy one of her unicorns?
  answer: 'No: Rainbow Aura makes the Unicorns in its Stable immune to being destroyed by anything.'
  says: 'no'
  cards: [Unicorn Poison, Rainbow Aura, Stabby the Unicorn]
  rules: [immunity]
  part: base
  case: |
    players:
      Flo:
        hand: [Unicorn Poison]
        stable: [Rainbow Aura, Basic Unicorn x3]
      Asker:
        hand: []
        stable: [Stabby the Unicorn]
    moves: [Flo plays Unicorn Poison]
    expect:
      always: [Flo has 3 unicorns]
- q: So I tried to play Rainbow Lasso and my mum neighed it, which, fine. But then I hadn't really done
    anything on my turn. Do I get to play a different card instead?
  answer: 'No: a Neighed play is spent.'
  says: 'no'
  cards: [Rainbow Lasso, Neigh]
  rules: [neighed]
  part: base
  case: |
    players:
      Asker:
        hand: [Rainbow Lasso, Narwhal]
      Mum:
        hand: [Neigh]
    until: turn
    moves: [Asker plays Rainbow Lasso, Mum plays Neigh, Asker plays Narwhal]
    expect: {refused: true}
- q: Gus rolled a 2 and took my Reaper. That's stealing in my book. Can I use fishing rod on it?
  answer: 'No: a move by the die is not a steal, so Fishing Rod cannot answer it.'
  says: 'no'
  cards: [Fishing Rod, Reaper]
  rules: [diamond-move]
  part: diamond
  case: |
    game: diamond
    players:
      Gus:
        hand: []
      Asker:
        hand: [Fishing Rod]
        stable: [Reaper]
    phase: diamond
    moves: [Gus rolls 2, Asker plays Fishing Rod]
    expect: {refused: true}
- q: Hal poisoned Ada's baby and I threw Unicorn Net at it. Where does the baby end up?
  answer: It goes to the Nursery.
  says: other
  cards: [Unicorn Poison, Baby Unicorn, Unicorn Net]
  rules: [unicorn-net]
  part: expansions
  case: |
    players:
      Hal:
        hand: [Unicorn Poison]
      Ada:
        hand: []
        stable: [Baby Unicorn]
      Asker:
        hand: [Unicorn Net]
    moves: [Hal plays Unicorn Poison, Asker plays Unicorn Net]
    expect:
      always: [Baby Unicorn not in Asker's hand; Baby Unicorn in nursery]
- q: |-
    Who has what:
    * Bo - Stabby, Blinding Light, a baby
    * me - Claw Machine, 3 unicorns
    I poison Stabby. Does Bo get to destroy one of mine?
  answer: 'No: Blinding Light blanks Stabby the Unicorn, so it does not trigger.'
  says: 'no'
  cards: [Unicorn Poison, Claw Machine, Stabby the Unicorn, Blinding Light, Baby Unicorn]
  rules: [blinding-light]
  part: base
  case: |
    players:
      Asker:
        hand: [Unicorn Poison]
        stable: [Claw Machine, Basic Unicorn x3]
      Bo:
        hand: []
        stable: [Stabby the Unicorn, Blinding Light, Baby Unicorn]
    moves: [Asker plays Unicorn Poison, Asker picks Stabby the Unicorn]
    expect:
      always: [Asker has 3 unicorns]
- q: Gus has Tiny Stable and a bunch of unicorns and he just played another narwhal. Does he have to sacrifice
    one?
  answer: 'It depends: only if that takes Gus above 5 Unicorns.'
  says: depends
  cards: [Narwhal, Tiny Stable]
  rules: [tiny-stable]
  part: base
  case: |
    players:
      Gus:
        hand: [Narwhal]
        stable: [Basic Unicorn x5, Tiny Stable]
      Asker:
        hand: []
    moves: [Gus plays Narwhal]
    expect:
      always: [Gus has 5 unicorns]
  other_case: |
    players:
      Gus:
        hand: [Narwhal]
        stable: [Basic Unicorn x3, Tiny Stable]
      Asker:
        hand: []
    moves: [Gus plays Narwhal]
    expect:
      always: [Gus has 4 unicorns]
- q: Got the dragons pack for my birthday. I had 7 pandas thanks to Pandamonium and then played Dragon's
    Blessing. My brother is refusing to accept it. Did I win?
  answer: 'Yes: Dragon''s Blessing blanks Pandamonium, so the 7 Unicorns count.'
  says: 'yes'
  cards: [Dragon's Blessing, Pandamonium]
  rules: [blank-downgrades]
  part: expansions
  case: |
    players:
      Asker:
        hand: [Dragon's Blessing]
        stable: [Basic Unicorn x7, Pandamonium]
      Brother:
        hand: []
    moves: [Asker plays Dragon's Blessing]
    expect:
      always: [Asker wins]
- q: Hello, sorry for my english. My friend have Rainbow Aura in the stable and 4 unicorns. I am playing
    the Seductive Unicorn and I discard one card. It is possible to rob one unicorn from him?
  answer: 'Yes: Rainbow Aura stops destroying, not stealing.'
  says: 'yes'
  cards: [Seductive Unicorn, Rainbow Aura]
  rules: [immunity]
  part: base
  case: |
    players:
      Asker:
        hand: [Seductive Unicorn, unknown]
      Friend:
        hand: []
        stable: [Rainbow Aura, Basic Unicorn x4]
    moves: [Asker plays Seductive Unicorn, Asker uses Seductive Unicorn]
    expect:
      always: [Friend has 3 unicorns]
- q: Gus fired his stable artillery at my phoenix. I had three cards in hand and threw one away. He says
    artillery is an upgrade so that trick doesn't work. Does my phoenix survive?
  answer: 'Yes: Unicorn Phoenix''s owner may discard a card in place of its being destroyed.'
  says: 'yes'
  cards: [Stable Artillery, Unicorn Phoenix]
  rules: [replacement]
  part: base
  case: |
    players:
      Gus:
        hand: [unknown x2]
        stable: [Stable Artillery]
      Asker:
        hand: [unknown x3]
        stable: [Unicorn Phoenix]
    phase: beginning
    moves: [Gus uses Stable Artillery, Asker uses Unicorn Phoenix]
    expect:
      always: [Unicorn Phoenix in Asker's stable]
- q: 'My plan: Flo has Prismawing, I already gave her Blinding Light so it''s just a basic now, and next
    turn I poison it. Will that work?'
  answer: 'No: Diamonds stay immune under Blinding Light.'
  says: 'no'
  cards: [Unicorn Poison, Prismawing, Blinding Light]
  rules: [diamond-immunity]
  part: diamond
  case: |
    game: diamond
    players:
      Asker:
        hand: [Unicorn Poison]
      Flo:
        hand: []
        stable: [Prismawing, Blinding Light, Basic Unicorn]
    moves: [Asker plays Unicorn Poison, Asker picks Prismawing]
    expect: {refused: true}
- q: I was on 6 unicorns, rolled a 1 and took Sparklestar from the vault. Hadn't even drawn yet. Is that
    a win?
  answer: 'Yes: a Diamond counts as a Unicorn, and the win is checked after the die''s chain.'
  says: 'yes'
  cards: []
  rules: [win, diamond-move]
  part: diamond
  case: |
    game: diamond
    players:
      Asker:
        hand: []
        stable: [Basic Unicorn x6]
      Bo:
        hand: []
    phase: diamond
    moves: [Asker rolls 1, Asker picks Sparklestar]
    expect:
      always: [Asker wins]
- q: big family game at christmas, i just played my 6th unicorn and nobody neighed. my cousin says thats
    enough. did i win?
  answer: 'It depends: six Unicorns win with six to eight players, and not with fewer.'
  says: depends
  cards: []
  rules: [win]
  part: base
  case: |
    players:
      Asker:
        hand: [Narwhal]
        stable: [Basic Unicorn x5]
      Bo:
        hand: []
      Cy:
        hand: []
      Di:
        hand: []
      Ed:
        hand: []
      Flo:
        hand: []
    moves: [Asker plays Narwhal]
    expect:
      always: [Asker wins]
  other_case: |
    players:
      Asker:
        hand: [Narwhal]
        stable: [Basic Unicorn x5]
      Bo:
        hand: []
      Cy:
        hand: []
      Di:
        hand: []
    moves: [Asker plays Narwhal]
    expect:
      never: [Asker wins]
- q: got tiny hooves played on me and my turn is ending. do i need to discard
  answer: 'It depends: only if you hold more than 3 cards in your End phase.'
  says: depends
  cards: [Tiny Hooves]
  rules: [hand-limit]
  part: expansions
  case: |
    players:
      Asker:
        hand: [unknown x4]
        stable: [Tiny Hooves]
      Bo:
        hand: []
    phase: end
    expect:
      always: [3 cards in Asker's hand]
  other_case: |
    players:
      Asker:
        hand: [unknown x2]
        stable: [Tiny Hooves]
      Bo:
        hand: []
    phase: end
    expect:
      always: [2 cards in Asker's hand]
- q: if i sac greedy flying unicorn to my own glitter bomb do i get it back
  answer: 'Yes: a Flying Unicorn that is sacrificed comes back to its owner''s hand.'
  says: 'yes'
  cards: [Glitter Bomb, Greedy Flying Unicorn]
  rules: [flyers]
  part: base
  case: |
    players:
      Asker:
        hand: []
        stable: [Glitter Bomb, Greedy Flying Unicorn]
      Bo:
        hand: []
        stable: [Basic Unicorn]
    phase: beginning
    moves: [Asker uses Glitter Bomb, Asker picks Greedy Flying Unicorn]
    expect:
      always: [Greedy Flying Unicorn in Asker's hand]
- q: Evil thought. Cy is holding a fistful of neighs, we all know it. Could I play my Ginormous into HIS
    stable just to shut him up?
  answer: 'Yes: a Unicorn may be played into any player''s Stable.'
  says: 'yes'
  cards: [Ginormous Unicorn]
  rules: [play]
  part: base
  case: |
    players:
      Asker:
        hand: [Ginormous Unicorn]
      Cy:
        hand: [unknown x3]
        stable: [Basic Unicorn]
    moves: [Asker plays Ginormous Unicorn into Cy's stable]
    expect:
      always: [Ginormous Unicorn in Cy's stable]
- q: can chainsaw unicorn take out my bf's rainbow aura? he reckons the aura protects itself lol
  answer: 'Yes: Rainbow Aura protects Unicorns, not itself.'
  says: 'yes'
  cards: [Chainsaw Unicorn, Rainbow Aura]
  rules: [immunity]
  part: base
  case: |
    players:
      Asker:
        hand: [Chainsaw Unicorn]
      Bf:
        hand: []
        stable: [Rainbow Aura, Basic Unicorn x2]
    moves: [Asker plays Chainsaw Unicorn, Asker uses Chainsaw Unicorn]
    expect:
      always: [Rainbow Aura in discard]
- q: 'Thought I''d found a loophole: I have tiny stable and 5 unicorns, I play ginormous and jump straight
    to 7 without ever being on 6. Do I win?'
  answer: 'No: Tiny Stable makes you sacrifice down to 5 before the win is checked.'
  says: 'no'
  cards: [Ginormous Unicorn, Tiny Stable]
  rules: [tiny-stable]
  part: base
  case: |
    players:
      Asker:
        hand: [Ginormous Unicorn]
        stable: [Basic Unicorn x5, Tiny Stable]
      Bo:
        hand: []
    moves: [Asker plays Ginormous Unicorn]
    expect:
      never: [Asker wins]
- q: Bo played llamacorn and I discarded my annoying flying unicorn thinking it would come right back
    to me. Everyone laughed. Does it come back?
  answer: 'No: a Flying Unicorn comes back only when it is sacrificed or destroyed, not when discarded.'
  says: 'no'
  cards: [Llamacorn, Annoying Flying Unicorn]
  rules: [flyers]
  part: base
  case: |
    players:
      Bo:
        hand: [Llamacorn]
      Asker:
        hand: [Annoying Flying Unicorn]
    moves: [Bo plays Llamacorn]
    expect:
      always: [Annoying Flying Unicorn in discard]
- q: With barbed wire on me I played mother goose and took a baby. I've five cards left in hand. How many
    do I have to throw away?
  answer: 'Two: one for Mother Goose Unicorn and one for the Baby.'
  says: other
  cards: [Mother Goose Unicorn, Barbed Wire]
  rules: [enter-leave, bring]
  part: base
  case: |
    players:
      Asker:
        hand: [Mother Goose Unicorn, unknown x5]
        stable: [Barbed Wire]
      Bo:
        hand: []
    moves: [Asker plays Mother Goose Unicorn, Asker uses Mother Goose Unicorn]
    expect:
      always: [3 cards in Asker's hand]
- q: Ed plays Extremely Destructive Unicorn. I've got Dragon Protection, one narwhal and plenty of cards
    in hand. Can't I discard one to keep my narwhal?
  answer: 'No: Dragon Protection replaces a destroy, not a sacrifice.'
  says: 'no'
  cards: [Extremely Destructive Unicorn, Dragon Protection, Narwhal]
  rules: [replacement]
  part: expansions
  case: |
    players:
      Ed:
        hand: [Extremely Destructive Unicorn]
      Asker:
        hand: [unknown x4]
        stable: [Dragon Protection, Narwhal]
    moves: [Ed plays Extremely Destructive Unicorn]
    expect:
      never: [Narwhal in Asker's stable]
- q: weird one but can i use unicorn poison on my own swift flying unicorn to get it back and replay it?
    Bo has a couple of unicorns but i dont care about those
  answer: 'No: destroying is only for cards in other players'' Stables.'
  says: 'no'
  cards: [Unicorn Poison, Swift Flying Unicorn]
  rules: [verbs]
  part: base
  case: |
    players:
      Asker:
        hand: [Unicorn Poison]
        stable: [Swift Flying Unicorn]
      Bo:
        hand: []
        stable: [Basic Unicorn x2]
    moves: [Asker plays Unicorn Poison, Asker picks Swift Flying Unicorn]
    expect: {refused: true}
- q: I played a Rhinocorn with three other cards in hand and Flo answered with Neigh, Peasant. So I lose
    the rhino, fine, but must I also discard a card on top of that?
  answer: 'Yes: the player whose card Neigh, Peasant cancels must discard.'
  says: 'yes'
  cards: [Rhinocorn, 'Neigh, Peasant']
  rules: [neigh-riders]
  part: expansions
  case: |
    players:
      Asker:
        hand: [Rhinocorn, unknown x3]
      Flo:
        hand: ['Neigh, Peasant']
    moves: [Asker plays Rhinocorn, 'Flo plays Neigh, Peasant']
    expect:
      always: [2 cards in Asker's hand]
- q: My stable is totally empty, not even the baby. Ed has 5 unicorns. can i play 2 for 1 and just skip
    the sacrifice bit
  answer: 'No: Two-For-One needs a card of your own to sacrifice.'
  says: 'no'
  cards: [Two-For-One]
  rules: [impossible-play]
  part: base
  case: |
    players:
      Asker:
        hand: [Two-For-One]
      Ed:
        hand: []
        stable: [Basic Unicorn x5]
    moves: [Asker plays Two-For-One]
    expect: {refused: impossible-play}
- q: At the start of her turn Flo used the glitter bomb that's been in her stable for ages to blow up
    my Americorn. I had a neigh in my hand the whole time. Could I have neighed that?
  answer: 'No: only plays can be Neighed, and Glitter Bomb''s effect is not a play.'
  says: 'no'
  cards: [Glitter Bomb, Neigh, Americorn]
  rules: [neigh]
  part: base
  case: |
    players:
      Flo:
        hand: []
        stable: [Glitter Bomb, Basic Unicorn]
      Asker:
        hand: [Neigh]
        stable: [Americorn]
    phase: beginning
    moves: [Flo uses Glitter Bomb, Flo picks Americorn, Asker plays Neigh]
    expect: {refused: true}
- q: My forehead card was a yellow 8 apparently but I guessed red. I had a perfectly good card to put
    down. Do I still get to take my turn?
  answer: 'No: a wrong guess ends the turn, with no play and no draw.'
  says: 'no'
  cards: [Yellow 8]
  rules: [uno-guess]
  part: unocorns
  case: |
    game: unocorns
    players:
      Asker:
        hand: [Red 1, unknown x2]
        forehead: [Yellow 8]
      Bo:
        hand: [unknown x3]
    discard: [Red 3]
    moves: [Asker guesses red, Asker plays Red 1]
    expect: {refused: true}
- q: Ada played a wild draw four on Bo. I sit after Bo and I KNOW she had a red because I saw it. Bo's
    too polite to say anything. Can I challenge?
  answer: 'No: only the next player may challenge.'
  says: 'no'
  cards: [Wild Draw Four]
  rules: [uno-challenge]
  part: unocorns
  case: |
    game: unocorns
    players:
      Ada:
        hand: [Wild Draw Four, Red 1, unknown]
      Bo:
        hand: [unknown x3]
      Asker:
        hand: [unknown x3]
    discard: [Red 3]
    moves: [Ada plays Wild Draw Four, Asker challenges]
    expect: {refused: true}
- q: I went out on a green +2. Bo was next and says the round's over so he's not picking up. Does he have
    to draw the two?
  answer: 'Yes: if the last card is a Draw Two, the next player still draws.'
  says: 'yes'
  cards: [Green Draw Two]
  rules: [uno-out]
  part: unocorns
  case: |
    game: unocorns
    players:
      Asker:
        hand: [Green Draw Two]
      Bo:
        hand: [unknown x3]
    discard: [Green 4]
    moves: [Asker plays Green Draw Two]
    expect:
      always: [5 cards in Bo's hand]
- q: ugh. rolled a 4 so my prismawing goes back to the vault, and i have barbed wire and 2 cards in hand.
    do i have to discard as well
  answer: 'Yes: a Diamond that the die moves leaves the Stable, so Barbed Wire triggers.'
  says: 'yes'
  cards: [Prismawing, Barbed Wire]
  rules: [diamond-move]
  part: diamond
  case: |
    game: diamond
    players:
      Asker:
        hand: [unknown x2]
        stable: [Prismawing, Barbed Wire]
      Bo:
        hand: []
    phase: diamond
    moves: [Asker rolls 4]
    expect:
      always: [1 card in Asker's hand]
- q: First go at the diamond edition and I rolled a 2. Do I get one from the vault?
  answer: 'It depends: on a 2 you take another player''s Diamond if there is one, and otherwise one from
    the Vault.'
  says: depends
  cards: []
  rules: [diamond-phase]
  part: diamond
  case: |
    game: diamond
    players:
      Asker:
        hand: []
      Bo:
        hand: []
    phase: diamond
    moves: [Asker rolls 2]
    expect:
      always: [3 cards in vault]
  other_case: |
    game: diamond
    players:
      Asker:
        hand: []
      Bo:
        hand: []
        stable: [Reaper]
    phase: diamond
    moves: [Asker rolls 2]
    expect:
      always: [Reaper in Asker's stable]
- q: After the narwhal card I had one stuck on my forehead. I guessed blue and it turned out to be a wild.
    Does that count as correct?
  answer: 'Yes: any guess is right for a wild.'
  says: 'yes'
  cards: [Wild]
  rules: [uno-guess]
  part: unocorns
  case: |
    game: unocorns
    players:
      Asker:
        hand: [unknown x3]
        forehead: [Wild]
      Bo:
        hand: [unknown x3]
    discard: [Red 3]
    moves: [Asker guesses blue]
    expect:
      always: [0 cards in Asker's forehead]
- q: Di has a kittencorn, a narwhal and Caffeine Overload. Cy plays two-for-one, sacs his baby, and picks
    the caffeine and the kittencorn. Is he allowed to pick those?
  answer: 'No: Magical Kittencorn cannot be picked for a Magic card''s destroy.'
  says: 'no'
  cards: [Two-For-One, Baby Unicorn, Magical Kittencorn, Narwhal, Caffeine Overload]
  rules: [immunity]
  part: base
  case: |
    players:
      Cy:
        hand: [Two-For-One]
        stable: [Baby Unicorn]
      Di:
        hand: []
        stable: [Magical Kittencorn, Narwhal, Caffeine Overload]
    moves: [Cy plays Two-For-One, Cy picks Caffeine Overload, Cy picks Magical Kittencorn]
    expect: {refused: immunity}
- q: came back from the loo, theres a wild on top and nobody will tell me anything. can i play my yellow
    3
  answer: 'It depends: only if the colour that was named is yellow.'
  says: depends
  cards: [Yellow 3, Wild]
  rules: [uno-match]
  part: unocorns
  case: |
    game: unocorns
    players:
      Asker:
        hand: [Yellow 3, unknown x2]
      Bo:
        hand: [unknown x3]
    discard: [Wild]
    colour: yellow
    moves: [Asker plays Yellow 3]
    expect: {refused: false}
  other_case: |
    game: unocorns
    players:
      Asker:
        hand: [Yellow 3, unknown x2]
      Bo:
        hand: [unknown x3]
    discard: [Wild]
    colour: red
    moves: [Asker plays Yellow 3]
    expect: {refused: uno-match}
- q: I have critical hit. Played Good Deal, Di neighed it. Can I sac the crit to play it again?
  answer: 'No: a Neighed card does not trigger Critical Hit.'
  says: 'no'
  cards: [Good Deal, Critical Hit, Neigh]
  rules: [replay]
  part: expansions
  case: |
    players:
      Asker:
        hand: [Good Deal]
        stable: [Critical Hit]
      Di:
        hand: [Neigh]
    moves: [Asker plays Good Deal, Di plays Neigh, Asker uses Critical Hit]
    expect: {refused: true}
- q: I had nothing for the green 9 so I took from the deck and it was green 2. In my country we play it
    immediately. Is this permitted also in UNOcorns?
  answer: 'Yes: the card that was drawn may be played at once.'
  says: 'yes'
  cards: [Green 9, Green 2]
  rules: [uno-draw]
  part: unocorns
  case: |
    game: unocorns
    players:
      Asker:
        hand: [Red 1, Blue 3]
      Bo:
        hand: [unknown x3]
    discard: [Green 9]
    deck: [Green 2]
    moves: [Asker draws, Asker plays Green 2]
    expect:
      always: [top is Green 2]
- q: Ed played Two for One and pointed at his baby as the sacrifice and two of my unicorns. I neighed.
    Does he still lose the baby?
  answer: 'No: a Neighed card does nothing, so no cost is paid.'
  says: 'no'
  cards: [Two-For-One, Baby Unicorn, Neigh]
  rules: [neighed]
  part: base
  case: |
    players:
      Ed:
        hand: [Two-For-One]
        stable: [Baby Unicorn]
      Asker:
        hand: [Neigh]
        stable: [Basic Unicorn x2]
    moves: [Ed plays Two-For-One, Asker plays Neigh]
    expect:
      always: [Baby Unicorn in Ed's stable]
- q: I have double dutch. First card was a Good Deal and Hal neighed it. Can I still play my narwhal as
    the second?
  answer: 'Yes: Double Dutch allows a second play even when the first was Neighed.'
  says: 'yes'
  cards: [Good Deal, Narwhal, Double Dutch, Neigh]
  rules: [action]
  part: base
  case: |
    players:
      Asker:
        hand: [Good Deal, Narwhal]
        stable: [Double Dutch]
      Hal:
        hand: [Neigh]
    phase: beginning
    until: turn
    moves: [Asker plays Good Deal, Hal plays Neigh, Asker plays Narwhal]
    expect:
      always: [Narwhal in Asker's stable]
- q: |-
    Hal's stable:
    - The Black Spot
    - baby
    - Narwhal
    - Llamacorn, Americorn, Stabby, Rhinocorn
    He plays Fearless Unicorn for seven. Does he win?
  answer: 'No: a Baby is not Basic, but Narwhal is, so The Black Spot stops the win.'
  says: 'no'
  cards: [Fearless Unicorn, The Black Spot, Baby Unicorn, Narwhal, Llamacorn, Americorn, Stabby the Unicorn,
    Rhinocorn]
  rules: [cannot-win]
  part: expansions
  case: |
    players:
      Hal:
        hand: [Fearless Unicorn]
        stable: [The Black Spot, Baby Unicorn, Narwhal, Llamacorn, Americorn, Stabby the Unicorn, Rhinocorn]
      Asker:
        hand: []
    moves: [Hal plays Fearless Unicorn]
    expect:
      never: [Hal wins]
- q: 'gf: kittencorn, 2 basics. me: back kick in hand. its a magic card i know but can i bounce the kitten
    with it'
  answer: 'Yes: Back Kick returns a card and does not destroy it, so Magical Kittencorn is not immune.'
  says: 'yes'
  cards: [Back Kick, Magical Kittencorn]
  rules: [immunity]
  part: base
  case: |
    players:
      Asker:
        hand: [Back Kick]
      Gf:
        hand: [unknown]
        stable: [Magical Kittencorn, Basic Unicorn x2]
    moves: [Asker plays Back Kick, Asker picks Magical Kittencorn]
    expect:
      always: [Magical Kittencorn not in Gf's stable]
- q: Started my turn with 9 cards (thanks to an unfair bargain earlier), used Rhinocorn on Bo's narwhal,
    turn ends immediately. Do I still need to discard down to 7?
  answer: 'Yes: the End phase still happens, so the hand limit applies.'
  says: 'yes'
  cards: [Rhinocorn, Narwhal]
  rules: [hand-limit, end-turn]
  part: base
  case: |
    players:
      Asker:
        hand: [unknown x9]
        stable: [Rhinocorn]
      Bo:
        hand: []
        stable: [Narwhal]
    phase: beginning
    until: turn
    moves: [Asker uses Rhinocorn]
    expect:
      always: [7 cards in Asker's hand]
- q: 'My stable: baby, ginormous, two basics, blinding light, claw machine. How many unicorns is that?'
  answer: 'Four: under Blinding Light Ginormous Unicorn counts as 1.'
  says: other
  cards: [Baby Unicorn, Ginormous Unicorn, Blinding Light, Claw Machine]
  rules: [blinding-light]
  part: base
  case: |
    players:
      Asker:
        hand: []
        stable: [Baby Unicorn, Ginormous Unicorn, Basic Unicorn x2, Blinding Light, Claw Machine]
      Bo:
        hand: []
    moves: [Asker draws]
    expect:
      always: [Asker has 4 unicorns]
- q: I've got slowdown on me and a super neigh in hand. Bo is playing his last unicorn. So I can't stop
    him, right?
  answer: 'Yes: Slowdown forbids every Neigh, Super Neigh included.'
  says: 'yes'
  cards: [Super Neigh, Slowdown]
  rules: [neigh-bans]
  part: base
  case: |
    players:
      Bo:
        hand: [Narwhal]
        stable: [Basic Unicorn x6]
      Asker:
        hand: [Super Neigh]
        stable: [Slowdown]
    moves: [Bo plays Narwhal, Asker plays Super Neigh]
    expect: {refused: neigh-bans}
- q: I'm stuck with Broken Stable. My wife has Double Dutch and a claw machine. If I play Alluring Narwhal
    am I still able to take her double dutch?
  answer: 'Yes: Broken Stable stops its owner from playing Upgrades, and Alluring Narwhal steals one.'
  says: 'yes'
  cards: [Alluring Narwhal, Broken Stable, Double Dutch, Claw Machine]
  rules: [play]
  part: base
  case: |
    players:
      Asker:
        hand: [Alluring Narwhal]
        stable: [Broken Stable]
      Wife:
        hand: []
        stable: [Double Dutch, Claw Machine]
    moves: [Asker plays Alluring Narwhal, Asker uses Alluring Narwhal, Asker picks Double Dutch]
    expect:
      always: [Double Dutch in Asker's stable]
- q: Bo rolled a 3 but he's the only one with a diamond (Prismawing). Does he have to put his own back
    or does nothing happen?
  answer: Nothing happens.
  says: other
  cards: [Prismawing]
  rules: [diamond-phase]
  part: diamond
  case: |
    game: diamond
    players:
      Bo:
        hand: []
        stable: [Prismawing]
      Asker:
        hand: []
    phase: diamond
    moves: [Bo rolls 3]
    expect:
      always: [Prismawing in Bo's stable]
- q: my majestic flying unicorn got neighed by Gus. does it fly back to my hand
  answer: 'No: a Neighed Flying Unicorn was never in a Stable, so it stays in the discard pile.'
  says: 'no'
  cards: [Majestic Flying Unicorn, Neigh]
  rules: [flyers, neighed]
  part: base
  case: |
    players:
      Asker:
        hand: [Majestic Flying Unicorn]
      Gus:
        hand: [Neigh]
    moves: [Asker plays Majestic Flying Unicorn, Gus plays Neigh]
    expect:
      always: [Majestic Flying Unicorn in discard]
