# What each rule settles, in words that its own text does not use. A rule needs no entry here.

card-types: type, kind, upgrade counts as a unicorn, magical or magic, instant, narwhal is a unicorn
effect-kinds: optional or mandatory, may, must use an effect, how long an effect lasts, permanent
no-free-actions: whenever I want, any time, get rid of my own card, take from the discard pile
setup: set up, first player, how many players, how many cards dealt, starting baby, clockwise
two-players: 2 player game, cards to remove, extra neigh
phases: order of a turn, steps, sequence, how to play, how a turn goes
beginning: start of turn effect, forgot to use, before drawing, same turn
draw: must draw each turn, skip the draw, forgot to draw
action: how many cards can be played in one turn, two cards, draw instead, pass, do nothing
hand-limit: how many cards in hand, keep, hold, end of turn
end-turn: end your turn immediately, still draw, still play
play: another player's stable, own stable, give, who gets the effect, on myself
impossible-play: no target, waste a magic card, play with no effect, cannot pay
neigh: >-
  what can be neighed, upgrade, downgrade, magic, unicorn, instant, when, another player's turn,
  out of turn, who
neighed: where a neighed card goes, play another card instead, lose the action
bring: bring a unicorn from the discard pile, hand or nursery, counts as playing
chain: effect chain, link, trigger, resolve
link-order: which effect goes first, together, priority, order
targets: announce, declare, name the target, before or after
and-then: wording, cost
impossible-action: cannot discard, cannot sacrifice, empty hand, empty stable, not enough cards
loop: infinite, forever, endless, repeat
verbs: sacrifice, destroy, discard, steal, same, definition, destroy my own card
enter-leave: enter effect again when stolen, swapped or moved
pull-choose: random, look at the hand
search: reveal, show, shuffle after a search
hidden: look at the discard pile, look at another player's hand, secret, show, count cards, public
baby: nursery, baby counts as a unicorn, baby in hand, baby destroyed
replacement: instead, protect, save
pandas: panda
win: how many unicorns to win, 7, 6, goal, object, end of the game
deck-out: deck empty, shuffle the discard pile, end of the game, no winner
tie-break: tie, same number of unicorns, letters

vault: where diamonds start, diamond counts as a unicorn
diamond-phase: roll the die, number, face, 1, 2, 3, 4, must roll, when to roll
diamond-immunity: diamond destroyed, sacrificed, stolen

uno-deck: how many cards, how many players, box
uno-dealer: who deals, how many cards dealt, set up
uno-opening: first card, first player
uno-turn: pass, must play, how to play
uno-match: same number, same colour, on top, what can be played
uno-draw: must play, keep drawing until, how many to draw, play it immediately, no match
uno-reshuffle: deck empty, shuffle
uno-draw-two: stack, on top, play after drawing
uno-wild: choose the same colour, any time
uno-wild-draw-four: stack, same colour in hand, any time, when
uno-narwhal: forehead
uno-call: forget to call uno, penalty, how many to draw, too late, one card left
uno-out: last card, win the round, wild, action card
uno-score: points, how many, count
uno-win: how many points to win, end of the game
uno-jump-in: same card, another player's turn
uno-seven-zero: 7, 0, swap hands, rotate
uno-several-cards: two of the same card together

modes: choose one, option, either, both
amounts: any number, zero, how many
skip-turn: lose a turn, miss a turn
loans: borrow, borrowed unicorn, give it back, goes back, temporary steal, until end of turn
before-the-turn: moves every turn, goes round the table, passes to the next player
extra-draw: draw twice, draw an extra card, second draw
blank-triggers: continuous effects still work, only triggered effects
silently: without triggering, does not trigger
exile: removed from the game, back in the box, remove from play, gone for good
entry-conditions: need a basic, only if you have, requirement
ultimate-unicorns: ultimate, cost to enter, is an ultimate magical
stable-answers: use from the stable on another turn, respond with an upgrade
stopping-effects: cancel an effect, stop an ability
