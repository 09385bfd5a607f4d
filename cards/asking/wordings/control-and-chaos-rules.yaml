# Other wordings of the rulings in cards/rulings/control-and-chaos that each show one rule.
# docs/architecture.md has the format.

controlled-destruction-at-home:
  Yes: You can use Controlled Destruction on a Downgrade in your own Stable.
  asked:
    - controlled destruction on my own card
    - can i target myself with controlled destruction
controlled-destruction-grounds-a-flyer:
  No: A Flying Unicorn does not come back if Controlled Destruction destroys it.
  asked:
    - controlled destruction on a flying unicorn
    - does a card hit by controlled destruction get its effect
destabilize-takes-an-upgrade:
  Yes: You can use Destabilize to put another player's Upgrade in your own Stable.
  asked:
    - take an upgrade for myself with destabilize
    - who picks the stable after destabilize
dingocorn-does-not-destroy:
  No: Retribution does not trigger when Dingocorn sends your Baby to the Nursery.
  asked:
    - does dingocorn destroy the babies
    - is dingocorn a sacrifice
friendicorn-wins-with-six:
  Yes: With Imaginary Friendicorn and a Baby, you can win with six Unicorns.
  asked:
    - how many unicorns to win with imaginary friendicorn
    - does imaginary friendicorn need a baby
greener-pastures-needs-all-three:
  No: You cannot get rid of Greener Pastures with only two cards to discard.
  asked:
    - not enough cards for greener pastures
    - what if i cannot pay for greener pastures
lady-justice-breaks-a-tie:
  asked:
    - lady justice unicorn with a tie
    - who breaks a tie for lady justice
nannycorn-forbids-a-play:
  No: You cannot play a card as your action after you use Nannycorn.
  asked:
    - play a unicorn on the same turn as nannycorn
    - what is my action after nannycorn
objection-cannot-be-neighed:
  No: You cannot Neigh Objection when its owner uses it.
  asked:
    - is using objection a play
    - can a third player neigh the effect of objection
pact-keeps-its-type:
  No: You cannot name a different type for Nightmare Pact each turn.
  asked:
    - change the card type for nightmare pact
    - when do i choose the type for nightmare pact
prospecting-stops-at-a-unicorn:
  No: You do not keep the other cards that Prospecting turns up.
  asked:
    - where do the cards flipped for prospecting go
    - when do i stop turning cards for prospecting
trojan-misses-a-neighed-unicorn:
  No: Trojan Unicorn cannot steal a Unicorn that was Neighed.
  asked:
    - does trojan unicorn trigger before the neighs
    - trojan unicorn when the play is neighed
unwound-card-tops-the-deck:
  asked:
    - who gets the card after unwind and rewind
    - unwind and rewind deck or discard pile
vest-sets-off-no-retribution:
  No: Retribution does not trigger if Bulletproof Vest saves your Unicorn.
  asked:
    - bulletproof vest with retribution
    - does a unicorn saved by bulletproof vest count as destroyed
