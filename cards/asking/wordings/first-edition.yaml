# Other wordings of the rulings in cards/rulings/first-edition.
# docs/architecture.md has the format.

borrowed-unicorn-triggers-for-both:
  Yes: A borrowed Unicorn triggers its enter effect.
  asked:
    - do I get the effect of a lassoed unicorn
    - does the owner get the effect again when it comes back
extra-card-is-lost-with-the-phase:
  No: If you skip your Draw phase, you lose the extra card from Extra Tail.
  asked:
    - when do I draw the extra card
    - extra tail and a skipped draw phase
extra-card-needs-the-first:
  No: If Royal Hooves replaces your draw, you lose the extra card from Extra Tail.
  asked:
    - extra tail with royal hooves
    - extra card when my draw is replaced
extra-tail-needs-a-basic:
  No: You cannot play Extra Tail into a Stable with no Basic Unicorn.
  asked:
    - does rainbow mane need a basic unicorn
    - does a baby count as basic for extra tail
first-edition-babies-change-stables:
  No: The first edition did not mean to forbid swapping a Baby Unicorn.
  asked:
    - first edition rule sheet says babies only come from the nursery
    - swap babies in the first edition
first-edition-for-two:
  asked:
    - first edition two player deck
    - what to remove from the first edition for 2 players
first-edition-kittencorn-bars-an-apocalypse:
  No: >-
    You cannot play Fire and Brimstone with the first edition's Magical Kittencorn in your Stable.
  asked:
    - sacrifice all my unicorns with the old kittencorn
    - first edition kittencorn and heavenly smite
first-edition-light-spares-ginormous:
  No: Under the first edition's Blinding Light, Ginormous Unicorn still counts as two.
  asked:
    - does the old blinding light stop continuous effects
    - first edition blinding light and ginormous
first-edition-order-of-beginning-effects:
  No: In the first edition too, the order of your beginning-of-turn effects changes nothing.
  asked:
    - first edition order of turn start effects
    - old faq says I choose the order of my effects
first-edition-win-waits-for-the-chain:
  No: In the first edition, reaching seven Unicorns does not win while an effect is waiting.
  asked:
    - first edition instant win
    - do the old rules wait for the chain before a win
first-print-move-is-no-steal:
  No: A first-print card that moves a Unicorn into your Stable does not steal it.
  asked:
    - first print cards say move instead of steal
    - can fishing rod catch puppicorn
lassoed-unicorn-cannot-feed-glitter-bomb:
  No: You cannot sacrifice the Unicorn that Unicorn Lasso steals to Glitter Bomb.
  asked:
    - unicorn lasso and glitter bomb combo
    - sacrifice a lassoed unicorn at the start of my turn
lassoed-unicorn-sacrificed-stays-gone:
  No: A borrowed Unicorn that has been sacrificed does not go back to its owner.
  asked:
    - what if the lassoed unicorn dies
    - sacrifice a borrowed unicorn to two-for-one
lassoed-unicorn-wins-the-game:
  Yes: A Unicorn that you borrow with Unicorn Lasso can win the game.
  asked:
    - unicorn lasso for the seventh unicorn
    - does a borrowed unicorn count for winning
loan-ends-when-the-cards-part:
  No: Once a Unicorn has been parted from the Seductive Unicorn that took it, it never goes back.
  asked:
    - someone stole the unicorn that seductive unicorn borrowed
    - first edition seductive unicorn link broken
loan-is-not-returned-from-a-hand:
  No: A borrowed Unicorn that is returned to your hand is yours to keep.
  asked:
    - keep a lassoed unicorn with glitter tornado
    - borrowed unicorn goes to my hand
loan-leaves-and-enters-twice:
  Yes: Barbed Wire triggers on both trips of a borrowed Unicorn.
  asked:
    - unicorn lasso with barbed wire
    - does a returning unicorn count as entering
puppicorn-bars-an-apocalypse:
  No: You cannot play Fire and Brimstone while Puppicorn is in your Stable.
  asked:
    - sacrifice all my unicorns with phantom unicorn
    - puppicorn and heavenly smite
puppicorn-is-a-unicorn:
  Yes: Puppicorn counts as a Unicorn.
  asked:
    - is puppicorn a unicorn or a dog
    - does puppicorn count towards seven
puppicorn-wins-the-game:
  Yes: Puppicorn can be your winning Unicorn.
  asked:
    - can I win with puppicorn
    - when does puppicorn move
rainbow-mane-leaves-the-action:
  No: Bringing a Unicorn in with Rainbow Mane does not use up your action.
  asked:
    - can I still play a card after rainbow mane
    - does bringing directly count as my action
shrinkray-sends-babies-to-the-nursery:
  No: Unicorn Shrinkray does not put a Baby Unicorn in the discard pile.
  asked:
    - unicorn shrinkray on a baby
    - where do babies go with shrinkray
unaffected-kittencorn-escapes-a-forced-pick:
  No: A Magic card cannot make you sacrifice the first edition's Magical Kittencorn.
  asked:
    - what does cannot be affected mean
    - first edition kittencorn against fireball
