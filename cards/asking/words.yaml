# How the words of a question are read. The rulings and rules are read in the same way.

# Words that say nothing of the topic. Here and below, endings such as -s and -ed are understood.
filler: >-
  a about absolutely actual actually ago ah allow allowed also although always am an and anyone anybody
  anything anyway anyways apparently are arent argue argument as ask at aunt away bad basically be
  because been being believe bf boyfriend bro brother btw buddy but by came can cannot cant case
  claim clarify completely confused correct could couldnt cousin cuz d dad damn daughter definitely
  did didnt disagree do does doesnt doing done dont dude dumb either else entire even ever exact
  exactly explain fair family fine for from get getting gf girlfriend go goes going gone gonna good
  got gotta grandma guys had happen has hasnt have havent having he hello help her here hers hes hey
  hi him his hmm honestly how however huh husband i id idk if ill im in indeed insist instance into is
  isnt it its ive just kid kind kinda know legal legally let lets like literally ll lol lot m made
  make matter may maybe me mean meant mid might mine mom mum my myself need needed nephew niece night
  now obviously of officially oh ok okay on or our ours out over permitted please pls plz possible
  pretty question quick quite r re really reckon s said say seem settle shall she shes should
  shouldnt simply sister situation so some somebody somehow someone something son sort still stuff
  stupid such supposed sure t technically tell than thank that thats the their theirs them then there
  theres these they theyre thing think this those tho though thought to tonight too totally toward
  towards tried true try u uncle understand up upon ur us use used ve versus very vs wanna want was
  wasnt way we well went were weve what whatever whats when whether which while who whos whose why
  wife will with wonder wont would wouldnt wtf y ya yeah yes yesterday yet you your youre yours
  already work function apply any between difference away exist basicly ppl lmao thanks thx
  able ada bo cy rule ruling official interact interaction combo combine text read description
  advance anymore appreciate bs bullshit bit coworker crap debate dispute everywhere feel figure
  folks fiance fiancee fight forum googled grandpa hubby imo literal mad nah online partner reddit
  ridiculous roommate sibling sorry swear tbh tia ugh unclear unfair unsure weird wondering
  bought box confusing deliberately earlier instructions overpowered somewhere surely
  aint couldve hadnt itll itd mustnt neednt shouldve theyd theyll theyve thatll wed werent wouldve
  youd youll youve awesome illegal bloody cool cutest favorite favourite freaking poor powerful precious strongest

# Phrases that say nothing either, though a word of them would.
asides: >-
  baby brother, baby sister, super confused, super quick, super annoying, game night, last night,
  the other day, the other night, long story short, first time, for the first time, new to the game,
  new to this game, big argument, huge argument, thanks in advance, or not, or what, right now,
  at all, each other, by the way, on purpose, in the middle of a game, we were playing, rule book,
  who is right, whos right, am i right, is that right, is he right, is she right, am i wrong,
  says no, said no, no way, no idea, not sure, a bit, no matter

# Players' names, so that they are neither searched for nor corrected to a word of ours.
people: >-
  aaron abby adam alex ali alice amanda amy ana andrew andy anna ashley becky ben beth bob brad
  brian carl carlos charlie chloe chris claire dan daniel danny dave david dylan ed ella ellie emily
  emma eric ethan eva frank fred george grace greg hannah harry holly ian jack jacob jake james jamie
  jane jason jay jen jenny jess jessica jim joe john jon jordan jose josh julia julie justin karen
  kate katie kelly kevin kim kyle laura lauren leo liam lily linda lisa liz lucy luke maria mark mary
  matt maya meg megan mia michael mike molly nate nathan nina noah oliver olivia omar paul pete peter
  rachel raj ryan sally sam sara sarah scott sean sophie steph steve sue taylor tim tina tom tony tyler
  zach zoe

# Before “unicorn” or “narwhal”, a word that we do not know is taken for part of the name of a card
# that we lack. These are not; nor is a word that ends in -s, -ed, -ly or -est.
never in names: >-
  ate beat bet bit blew broke built burnt caught chucking cut dug fed felt flew flung forgot fought
  found gave grew hid hung hurt laid led lent met paid ran rode sank sat saw sent shook shot slid
  slung smashing snuck sold spent spun stood struck stuck swept swung thrown threw told tore woke
  wore wrote acorn popcorn scorn
  amazing beautiful beloved best boring brand cheap cute darling dear eighth evil fancy final fresh
  funny gorgeous handsome horrible innocent lame little lone lovely lucky mighty nasty new nice ninth
  old ordinary particular perfect pesky pointless random remaining rotten rubbish scary seventh
  shiny silly sole spare specific sweet tenth terrible ugly useful useless weak wonderful worst

# After one of these, such a word is a verb.
before verbs: i we you u he she they to just then also who gonna wanna not cant dont didnt

# Words that show a question to be about a card game. Without one, or a card, it must fit closely.
jargon: >-
  action bluff chain challenge deal dealer deck dice discard downgrade draw effect forehead hand link
  magic nursery phase pull sacrifice destroy shuffle stable stack steal trigger uno upgrade vault
  roll tie score point immune target instant letter player unicorn wording hold round bury mode
  colour

# A ruling or rule that has the first word also speaks, less strongly, of the others.
implies:
  "@Neigh": stop
  "@Super Neigh": stop
  immune: protect stop destroy
  protect: stop
  bar: stop
  ban: stop
  forbid: stop
  blank: stop effect
  deal: start
  opening: first start
  trigger: effect
  sacrifice: lose
  return: back
  bring: back
  roll: dice
  face: number
  current: same
  name: choose
  score: point
  goal: win many
  stack: top
  order: first
  immediately: turn

# Each of our words, and what players say for it.
all games:
  "0": zero
  "1": one, single
  "2": two, twice, double, couple, pair
  "3": three, third
  "4": four, fourth
  "5": five, fifth
  "6": six, sixth
  "7": seven, seventh
  "8": eight
  "9": nine
  "10": ten
  again: retrigger, reactivate, a second time, once more
  another: >-
    other, opponent, enemy, friend, someone else, somebody else, anyone else, else's, rival, guy,
    different
  player: people, person, of us
  all: everyone, everybody, every, each
  choose: chose, chosen, choice, pick, select, decide
  deck: draw pile, draw deck, library, stock, pick up pile
  deck empty: run out of cards, ran out of cards, no cards left to draw, no more cards to draw
  discard pile: graveyard, grave, trash, bin, discard stack, dump
  draw: drew, drawn, pick up, pickup
  empty: run out, ran out, running out, none left, exhausted, used up
  empty hand: >-
    no cards in hand, no cards in my hand, no cards in their hand, no hand, nothing in my hand,
    have no cards, has no cards, with no cards, zero cards, no cards left in my hand,
    out of cards in my hand
  end: finish, game over
  first: 1st
  hold: held
  extra: bonus, additional
  immediately: right away, straight away, instantly, same turn, right after
  give: gave, given
  keep: kept
  last: final, only card
  look: see, view, peek, check, browse, inspect
  lose: lost, loser
  many: much, number of
  must: have to, has to, had to, forced, mandatory, compulsory, required, obliged
  "no": not, none, nothing, nobody, no one, without, never, neither, don't have, doesn't have
  play: put, put down, put it down, throw, threw, thrown, lay, laid, lay down, cast, place, throw down, drop
  shuffle: reshuffle
  start: begin, began, begun, beginning, starting
  stop: block, prevent, cancel, deny
  take: took, taken, grab
  tie: tied, ties, level, tiebreak, tiebreaker, tie break, stalemate
  together: at once, at the same time, simultaneously, in one go
  win: won, winner, victory
  first player: goes first, go first, who starts, who begins, starts first, plays first

unstable-unicorns:
  bring: brought, revive, resurrect, summon, reanimate, fetch
  destroy: kill, murder, blow up, wipe out, shoot, stab, slay, nuke, strike, revenge, destruction
  destroy sacrifice: dies, died, dying, dead
  dice: the die, a die, d4, sided die, die roll, diamond die
  discard: throw away, toss, ditch
  effect: ability, power, skill, passive
  enter: come into, comes in, arrive, etb, enters play
  hand limit: >-
    hand size, max hand, maximum hand, max hand size, max cards, maximum cards, card limit,
    too many cards, cards can i hold, cards can you hold, cards can i have in my hand
  immune: immunity, invincible, indestructible
  itself: himself, herself, self, themselves
  leave: exit, left
  limit: max, maximum, cap
  magic: spell
  optional: may i skip, voluntary
  own: myself, yourself, my own
  protect: save, guard, shield, defend, survive, safe
  remove: get rid of, take out, leave out
  return: bounce, send back, sent back, come back, go back, goes back, came back
  sacrifice: sac, sack, sacd, sacced
  search: tutor, look for
  set up: setup, start with, starting hand, start the game, opening hand
  reach: hit
  skip: pass
  stable: field, board, battlefield, play area, tableau, barn, side
  steal: stole, stolen, nick, rob, swipe, snatch, yoink, theft
  swap: trade, exchange, switch
  target: aim
  trigger: activate, go off, goes off, went off, set off, proc, fire, kick in
  unicorn: uni, corn, horse, creature, pony
  upgrade: buff
  downgrade: debuff
  wording: then mean, if you do mean, and mean, word then
  blank: disabled, turned off, nullified, silenced

unocorns:
  action: special, power card
  bluff: cheat, illegal, illegally, unlawful, lying, lie
  call uno: say uno, said uno, shout uno, yell uno, announce uno, declare uno, call unocorn, say unocorn
  catch: caught, call out, call someone out, call them out, call him out, call her out, bust
  challenge: contest, call their bluff, call a bluff
  colour: color, suit
  deal: dealt, starting hand, cards to start
  answer: counter, nope, veto, negate, respond
  direction: order of play
  draw penalty: >-
    player draws four, guy draws four, person draws four, he draws four, she draws four,
    they draw four, them draw four, him draw four, me draw four
  forehead: head, headband
  forget: forgot, forgotten, miss, fail
  jump in: cut in, out of turn, snap, slap it down
  last card: go out, going out, went out, goes out, end on, finish on, finish with, end with, win on, win with
  opening: turn up, turned up, flip, flip over, turned over, starting card, start card
  pass: skip my, skip your
  penalty: punishment
  point: pts, worth, value
  same: identical, duplicate
  reach: hit, get to
  name: called the colour, call the colour, call a colour
  penalty draw: cost
  stack: chain, pile on, add up
  swap: trade, exchange, switch
  wrong: incorrect, incorrectly, wrongly, mistaken

# Words that show which game is meant. So do the cards that only one game has.
games:
  unstable-unicorns: unstable unicorns, unstable unicorn, uu, base game, second edition, 2nd edition
  diamond: diamond edition, diamond version, diamond game
  unocorns: unocorns, uno corns, in uno, of uno, at uno, for uno, playing uno, play uno, uno rules

# Words that ask for a reading other than the default.
house rules: >-
  house rule, we play, our table, our rule, variant, alternative, optional rule, old rule, older, first edition, 1st edition,
  old ruling, with stacking, stacking on, stacking is on, stacking allowed, if we allow, we allow,
  bluffing off, option
