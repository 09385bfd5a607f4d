# The words of a story. Under each part of speech, each meaning has the phrases that say it.
# Verbs and nouns get their regular endings. In a phrase, `_` stands for my, his, her, their, your
# or the. Cards' names come from the card sets and from nicknames.yaml.

# Spelt without apostrophes.
short forms: >-
  im: i am, ive: i have, id: i would, ill: i will, hes: he is, shes: she is, theyre: they are,
  theyve: they have, youre: you are, youve: you have, weve: we have, hed: he had, theyd: they had,
  thats: that is, theres: there is, whos: who is, whats: what is, wheres: where is, cant: can not,
  cannot: can not, couldnt: could not, couldve: could have, dont: do not, doesnt: does not, didnt: did not, isnt: is not,
  arent: are not, wasnt: was not, werent: were not, wont: will not, wouldnt: would not,
  shouldnt: should not, hasnt: has not, havent: have not, hadnt: had not, mustnt: must not,
  aint: is not, wanna: want to, gonna: going to, gotta: got to, u: you, ur: your, r: are, w: with,
  n: and, bc: because, cos: because, coz: because, cuz: because, tho: though, thru: through,
  dosent: does not, doesent: does not, noone: no one, hav: have, wat: what, b4: before, rn: now,
  smth: something, sth: something, someones: someone is, em: them, everyones: everyone is, nobodys: nobody is, shed: she would

irregular verbs: >-
  take took taken, steal stole stolen, draw drew drawn, throw threw thrown, lay laid, give gave given,
  get got gotten, go went gone, come came, fly flew flown, bring brought, win won, lose lost,
  keep kept, choose chose chosen, hold held, say said, think thought, tell told, blow blew blown,
  shoot shot, send sent, catch caught, see saw seen, stick stuck, sit sat, leave left, forget forgot
  forgotten, put put, hit hit, cast cast, set set, pay paid, run ran, make made, find found,
  deal dealt, dig dug, eat ate eaten, begin began begun, spend spent, mean meant, feed fed

# A verb whose meaning a later word changes: “threw one away”.
particles: >-
  play away: discard, give up: sacrifice, get down: play, have down: play, play out: play, get back: regain, take back: regain, go back: go,
  play back: return, move back: return, give back: return, take out: destroy, take down: destroy, pick up: draw,
  go out: finish, go off: trigger, move away: move, take away: take, hit out: destroy,
  go away: die, go through: resolve, get through: resolve, get off: remove

all games:
  game:
    unocorns: unocorns, unocorn, uno corns, in uno, playing uno, at uno, of uno, uno question, uno game
  person:
    me: i, me, myself, you, yourself
    he: he, him, himself
    she: she, herself
    they: they, themselves, themself
    we: we, us, us all, we all, we each, we both
    nobody: nobody, no one, none of us, none of them
    someone: >-
      someone, somebody, someone else, somebody else, another player, other player, a player,
      another person, other person, other guy, anyone else, other players, other people, guy, player,
      the only other player
    anyone: anyone, anybody
    everyone: everyone, everybody, everyone else, everybody else, each player, every player, all of us
    next: next player, next person, next guy, player after me, person after me
  owner:
    me: my, your, our
    he: his
    she: her
    they: their
  owned:
    me: mine, yours
    she: hers
    they: theirs
  relation:
    he: >-
      dad, father, brother, bro, son, husband, hubby, bf, boyfriend, uncle, nephew, grandson, grandpa,
      grandad, granddad, grandfather, stepdad, stepson, papa, pop pop, gramps, fiance, brother in law, father in law, boy
    she: >-
      mum, mom, mother, sister, sis, daughter, wife, gf, girlfriend, aunt, auntie, niece, granddaughter,
      grandma, granny, gran, nan, nana, mama, stepdaughter, grandmother, stepmum, fiancee, girl, sister in law, mother in law
    they: >-
      friend, opponent, opp, kid, cousin, partner, roommate, roomie, flatmate, housemate, mate, buddy,
      bestie, classmate, other half, newcomer, neighbour, neighbor, coworker, colleague, boss, rival, child, student, sibling, teen, youngest, pupil, teenager,
      children, teammate, little one, grandkid, grandchild, toddler, twin, eldest, oldest, year old, dealer, host, enemy
  pronoun:
    it: it, itself
    them: them, those, these, the two of them, all three, all of them, both of them
    anything: anything, something
    else: something else, anything else
    nothing: nothing, none, nowt
  modifier:
    a: a, an, any
    the: the, that, this, its
    another: another, a different, a new, one more, different, extra, an additional, additional
    other: other, others, more, else, spare, remaining
    own: own, very own
    only: only, just the, nothing but, nowt but, sole, lone
    no: "no, zero"
    all: all, both, whole, entire
    last: last, final, very last
    penultimate: second to last, second last, next to last, penultimate
    winning: winning
    next: next, following
    same: same, very same
    usual: normal, regular, usual
    start: start of, beginning of
    end: end of
    some: >-
      some, a few, a couple, a couple of, several, plenty of, plenty, lots of, a lot of, loads of,
      a fistful of, a handful of, tons of, a ton of, many, enough, heaps of, a full hand of
    vague: a bunch of, a load of, a pile of, quite a few, a big, a huge, a fat
  number:
    "1": one, single, a single
    "2": two, a pair of
    "3": three
    "4": four
    "5": five
    "6": six
    "7": seven
    "8": eight
    "9": nine
    "10": ten
    "11": eleven
    "12": twelve
  ordinal: {"1": first, "2": second, "3": third, "4": fourth, "5": fifth, "6": sixth, "7": "seventh, number 7, number seven"}
  kind:
    card: card, bonus card
  zone:
    hand: hand
    discard: discard pile, the discards, graveyard, trash, the bin, discards
    deck: deck, draw pile, draw deck, library
  time:
    turn: turn
  seats:
    "2": just me and, only me and, just us two, head to head, one on one, 1v1
    players: players, people, persons, of us, player game, person game, player, handed
  auxiliary:
    do: do, does, did, will, would, shall
    be: am, is, are, was, were, be, been, being
    can: can, could, may, might
    must: must, should
  mood:
    can: >-
      allowed to, able to, permitted to, possible to, legal to, ok to, okay to, get to, gets to,
      free to, entitled to, fine to, within the rules to, any way to, a way to
    must: >-
      have to, has to, had to, need to, needs to, needed to, got to, forced to, obliged to, required to,
      supposed to, meant to, must to, obligated to, made to, having to
    wish: >-
      want to, wants to, wanted to, try to, tries to, tried to, trying to, like to, love to, plan to,
      plans to, planning to, going to, about to, hoping to, attempts to, attempted to, thinking of,
      wanting to, want, wants, purports to, intends to, attempt to, wish to, wishes to
  not:
    not: not, never, no longer, forgot to, forget to, forgets to
    refuse: choosing not to, chooses not to, just not, simply not, choose not to, decide not to, to not, not to, refuse to, decline to, opt not to, rather not
  verb:
    have: end up with, have, has, had, having, own, control, stuck with, left with, been saving, been holding, sitting on, down to just
    there: there is, there are, there was, there were
    make: make, force
    let: let, allow
    hold: hold
    alone: am the only one with, is the only one with, am the only player with, is the only player with, was the only one with
    get: get, receive, gain
    play: play, put, put down, throw, throw down, lay, lay down, drop, place, cast, slap, slap down, slam, slam down, stick, dump, plonk, add, chuck, whip out, open with
    use: use, activate, spring, run, spend, fire, pop, crack, aim, pay for, power, fuel
    hit: hit, attack, whack, nail
    give: give, gift, hand over, lumber, saddle
    take: take, grab, scoop
    draw: draw, pick up, redraw
    pick: pick, choose, target, point at, aim at, select, go for, go after
    keep: keep, leave it there, hang on to, hold on to
    win: win, gg, that is game, that is the game, that is a win, that is the win, that is game over
    won: is that game, is that the game, is it game over, is that game over
    lose: lose, forfeit
    go: go, come, fly, end up, land, leave for
    do: go ahead, do so
    stay: stay, remain, stay put
    work: work, apply, happen, happen next, happen now, happen then, take effect, do anything, have any effect, work like that, work that way, get around it, get round it, get around her, get round her, get around him, get round him
    count: count, count as, worth
    pass: pass, do nothing
    say: >-
      say, think, claim, insist, reckon, argue, tell, believe, swear, maintain, figure, assume, feel,
      object, protest, complain, yell, shout, scream, announce, declare, sure, mean, admit, call it cheating, call that cheating, call me a cheater, call foul, cry foul, convinced, adamant, contend, assert, tired of, sick of, notice, realise, realize, point out, forget all about, hate, love, scared, afraid of, worry, demand, accuse, beg, spot, boo, try it, try this, try that
    doubt: >-
      know if, know whether, know how many, know what, know which, see whether, see if, see how many,
      not remember, not recall, not tell which, no idea, no clue, forget which, forget what, forget how many, lost count, lost track, not sure how, not sure what, idk, dunno
  judgement:
    legal: legal, allowed, permitted, ok, okay, fine, valid, legit, lawful, possible, fair, kosher, acceptable, a thing, within the rules, in the rules, a rule, a real rule, the rule, a legal move, a legal play, a valid move, in the clear, all right, alright, an official rule, the standard rule, the normal rule, in the real rules, have the right, a valid play, any good, playable, legal target, a legal target, a valid target, above board, on the level
    illegal: illegal, cheating, against the rules, forbidden, banned, unlawful, a cheat, no way
    right: right, correct, true, how it works, the case, have reason, have i right
    wrong: wrong, mistaken, incorrect, lying
  asks:
    who: who, whose
    where: where
    many: how many, how much
    what: what, what next, which one, which of us
    how: how, why
  link:
    and: and, plus, as well as, along with
    then: then, and then, after that, afterwards, after which
    so: so, so that, which means, meaning, therefore
    but: but, however, except that, whereas
    or: or
    if: >-
      if, when, whenever, while, even if, after, once, now that, suppose, supposing, lets say, imagine,
      what if
    because: because, since, though, although, even though, given that, seeing as, cause
    which: which
    instead: instead of, rather than, in place of
    before: before
    without: without
  preposition:
    "on": "on, onto, at, against, on top of, stuck on, stuck to, over, upon, vs, versus"
    in: in, inside, during, in front of
    into: into, in to
    to: to, toward, towards
    from: from, out of, off of
    with: with, via, thanks to, because of, due to, despite, even with, under, stuck under, trapped under
    by: by
    for: for
    as: as
    of: of
    including: including, counting, incl, includes, one being, among them, one of which is, one of them is, one is, one of them being, one of them
  particle: {down: down, back: back, away: away, up: up, out: out, "off": "off", through: through}
  mark:
    back: right back, straight back
    when played: >-
      the turn i play it, the turn you play it, the turn it is played, the turn i played it, the turn it comes in,
      the same turn i play it, the same turn you play it, the turn that i play it, the same turn i played it,
      the turn it enters, as soon as i play it
    right: correctly, rightly
    wrong: wrongly, incorrectly
    now: >-
      this second, this very second, this instant, that instant, right away, straight away, immediately, instantly, at once, in response, right then, on the spot,
      straight after, right after, straightaway, there and then, together,
      at the same time, simultaneously, in one go
    earlier: >-
      earlier, ago, ages ago, previously, for ages, a while back, earlier on, last round, for a while, a few turns ago,
      two turns ago, all game, since forever, since last turn, from before, from earlier, from last turn
    later: later, later on, next round
    usual: for the turn, for _ turn
    always: every turn, each turn, every single turn, every round, in every round, every time
    again: again, a second time, once more, twice
    instead: instead, in its place, in place of it
    also: also, as well, too, on top of that
    already: already
    total: now, in total, total, altogether, in all
    at action: use _ turn to, use _ action to, spend _ turn to, spend _ action to, whenever i want, whenever you want
    out of turn: out of turn, out of order, jump in, jumped in, jumps in
    left: left, left over
    empty: empty, emptied
  tag:
    tag: or not, or no, or nah, or what, yes or no, y or n, innit, surely, ja
  # Words that change the meaning in ways that the reader cannot follow.
  risky:
    risky: >-
      before or after, after or before, unless, except, until, till, til, house rule, house rules,
      every, each, forever, permanently, anytime, any time,
      undo, take it all back, mid, halfway, neither, nor, fewer, less, most, least, tie, tied, order,
      accidentally, by accident, by mistake, old rules, some kind of, some sort of, which kind of, what kind of, hardly, barely, at random, like with, card under, card underneath, card beneath, too late, late, half, trade, partway
    # These are not passed over even in an aside.
    spent: >-
      run out, runs out, ran out, running out, is used up, was used up, are used up, were used up,
      left to draw, no more cards, no babies left, no more babies, without babies, all the babies

unstable-unicorns:
  game:
    diamond: playing with diamonds, playing with the diamonds, diamond edition, diamond version, diamond game, diamond set, diamond phase, diamond die, diamond dice
    unstable-unicorns: >-
      rainbow apocalypse, unicorns of legend, dragons pack, dragons expansion, dragon expansion, adventures, dragons mixed in,
      unstable unicorns, uu, base game
  kind:
    unicorn: unicorn, ordinary unicorn, normal ones, uni, corn, pandas, unicorn card, horse, pony
    magical: magical unicorn, magic unicorn, magical
    upgrade: upgrade
    downgrade: downgrade
    magic: magic card, magic, spell
    instant: instant
  zone:
    stable: stable, board, side, field
    nursery: nursery
    vault: vault
    deck: under the deck, bottom of the deck
  time:
    start: top of _ turn, beginning phase, beginning of turn phase, start of turn, beginning of turn, upkeep
    draw: draw phase
    action: action phase, action
    end: end phase, end of turn, end of turn phase
  card:
    Magical Kittencorn: cat, kitty
    Neigh, Peasant: peasant
    Unicorn Phoenix: bird
    Ginormous Unicorn: big guy, big boy
    Extremely Small Backpack: tiny backpack
  effect:
    effect: effect, drawback, downside, text, etb, etb effect, etb trigger, death trigger, death effect, ability, power, revenge, trick, bonus, enter effect
  verb:
    have: forget, forget about, remember
    answer: answer, respond to, respond with, answer with, reply with, counter with, come back with, hit back with
    destroy: destroy, eat, chop, kill, blow up, nuke, roast, shoot, murder, zap, wipe out, smash, blast, stab, snipe, slay, torch, take down
    sacrifice: sacrifice, sac, sack, give up, offer up, feed
    steal: steal, rob, nick, pinch, swipe, snatch, yoink, nab, snag
    return: return, bounce, kick
    move: move, send, shove, lob, pass along, shift, transfer, pass on, push, offload
    remove: remove, get rid of, get shot of, clear
    discard: discard, bin, toss, ditch, pitch, pay
    trim: discard down, discard down to, go down to, get down to, cut down to, drop to, drop down to, discard to, trim
    bring: bring, bring in, sneak, reanimate, revive, resurrect, summon, fetch
    search: search, search for, look for, tutor, find, dig for, dig out
    pull: pull
    look: look, look at, look through, see, peek at
    swap: swap, exchange, switch
    bury: bury
    save: catch, save, protect, rescue, shield, take the hit, step in, take the bullet, jump in front of, step in for, take the hit for, take its place, guard, cover, jump in
    stop: stop, block, prevent, cancel
    beat: beat, get past, override, trump, bypass, overrule
    die: die, perish, dead, gone
    survive: survive, live, safe, immune, protected
    trigger: trigger, kick in, proc, set off, retrigger
    resolve: resolve, hit the table, stand, succeed, enter, come in, get in, get into, make it in, make it into
    roll: roll, roll _ die, roll _ dice, roll _ diamond die, roll _ diamond dice, roll for diamonds
    skip: skip, miss
    end: end, is over, was over
    reach: reach, get up to, go up to, jump to, jump straight to
    begin: start, begin
    replay: replay
  mark:
    limit: hand limit, limit, hand size, max hand size

unocorns:
  colour: {red: red, blue: blue, green: green, yellow: yellow}
  kind:
    number: number card, number
    colour: colour, color
    points: point, pts
    action: action card, special card
    uno: uno
    card: penalty, penalty card
  zone:
    discard: pile, top, top card, top of the pile, top of the discard pile, on top, middle, stack
    forehead: forehead, head, forehead card, narwhal forehead card, forehead colour
  time:
    round: round
    game: game
  verb:
    have: show, showing
    stack: stack
    play: answer with, respond with, follow with
    draw: eat, pull
    answer: answer, block, counter
    name: name, call, change to, change it to, switch to, make it, change the colour to, change the color to
    guess: guess
    challenge: challenge, contest, call _ bluff, call bluff
    accept: accept
    call: say uno, call uno, shout uno, yell uno, call it
    forget: forget to say uno, forget to call uno, forget uno, forget to say it, forget to shout uno, without saying uno, without calling uno, say nothing, stay quiet, keep quiet, forget to yell uno
    catch: catch, call out, call him out, call her out, call them out, call me out, call him on it, call her on it
    finish: finish, finish on, finish with, end on, end with, go out, win on, win with
    miss: miss, sit out
    sit: sit, seated
    match: match, fit
    score: score
    reveal: turn out to be, turn out
    next: next, sit after, is after, am after, is next after, comes after, goes after, go next, play next, was after
    bluff: bluff
    work: succeed
  mark:
    first seat: left of the dealer, to the left of the dealer, after the dealer
    opening: >-
      first card flipped, first card turned over, first card turned up, first flip, opening card, starting card,
      first card we flipped, first card we turned over, first card we turned up, first card off the deck,
      flipped the first card, turned over the first card, first card of the game, first card of the round,
      first flip of the round, first card to be flipped, opening flip, starter card, first card that was flipped

# Others are known by where they stand.
first names: >-
  aaron abby ada adam alex ali alice amanda amir amy ana andy anna ben beth bo bob carl carlos chloe
  chris cy dan dave david dev di ed eli ella ellie emily emma eric ethan eva flo fran frank fred george
  greg gus hal hannah harry ian jack jake james jamie jane jay jen jess jim jo joe john josh kai kate
  kim kyle laura leo liam lily lisa liz lucy luke maria mark marta mary matt max maya meg mia mike
  nate nina noah omar owen pat paul pete priya raj ryan sam sara sarah sean sofia sophie steve tim tom
  zach zoe

# Words that say nothing about the table. Any other word in a clause about the game is declined.
harmless: >-
  about absolutely actual actually afraid ah alas almost always amazing angry annoyed annoying anyhow
  anymore anyway anyways apparently argument around ask asked asking aw awful bad basically
  beautiful beloved best big bit bloody book bother box brand btw call calmly case casually cheeky cheers
  cheerfully christmas clarify clearly clever completely confused cool couch course crazy cute damn darn
  dear decided decides definitely deliberately dinner dumb dude edit eh either entirely er even
  evening ever evil exactly excuse expansion fact family fancy favorite favourite finally folks fr
  freaking fresh frankly friendly fully fun furious game games gleefully good gosh great guys ha haha
  happily happy hello help here hey hi hm hmm honestly hope hopefully huh idea imo indeed just kind kinda
  know knew kindly legally like literally little lmao lol lovely luckily mad maybe merely moment
  naturally nasty need new nice night normally obviously officially oh ok old omg oof oops
  ordinary pack perfectly perhaps plain please pls plz poor possibly precious presumably pretty
  probably problem promptly properly proudly q question quick quickly quite rather really rip rude rule
  rulebook rules ruling sad sadly scenario seriously settle shiny silly simple simply sir sitting situation
  smug smugly sneaky somehow sorry sort still straight stupid such suddenly sweet table tbh technically
  terrible thank thanks thing thx there today tonight totally truly ugh um unfortunately useless
  nonetheless nevertheless hence thus plainly conveniently exact tragic whereupon anymore real
  rubbish garbage club meetup rly lil original active early printed lawyer war thread forum safely atm across society done attached untouched lucky
  things alive period mere involved relevant
  along tl dr tldr edit update throwaway special bog standard official sparkly sat
  dude man bruh ahead chat brutal referee confidently darling
  very wait way weird well whatever wonder wondering worst wow wtf ya yeah yep yes yesterday yet yo
  currently successfully directly automatically anywhere purpose spite trusty fair

harmless phrases: >-
  going clockwise, clockwise, saw it, see it, last night, first time, first game, game night, the other day, of course, at all, by the way, on purpose,
  i know, i guess, i mean, for real, in that case, in this case, for now, so far, the whole time,
  right now, at the moment, at this point, at the time, baby brother, baby sister, super confused,
  super quick, super annoying, super mad, in play, in the game, on the table, as normal, as usual,
  like normal, for free, for fun, no problem, no joke, oh no, quick one, weird one, first go,
  across the table, you start with, i started with, next to her, next to him, at the club, only just, just this once, real quick, for one sec, for a second, none of my business, go back and, be the one to, be the one who, first try, on the first try, on his behalf, on her behalf,
  to be funny, for the body, came round, came around, comes round, question mark, for winning purposes, all the same, like everybody else, like everyone else, like anything else, like that, as a gift,
  thank you, in advance, board state, a bit, a little, kind of, sort of, in my book, to be fair,
  to be honest, according to the rules, by the rules, under the rules, at least, elects to, elected to, chose to, chooses to, opts to, opted to, and everything, or anything,
  half an hour, so be it, over again, all over, straight up, for the purpose, all along, bless her, bless him, as the cost, as a cost, as payment, the exact, right out, without response, without a fight,
  go and, goes and, went and, after all,
  in return, in exchange, does that mean, does this mean, is it true that, is it right that, am i right that, am i right in thinking,
  silver lining, and all, tl dr, wait a minute, full stop, more or less, never mind, go ahead and, went ahead and, decided to, decides to, managed to,
  proceeded to, proceeds to, happen to, happened to, happens to, for good, for sure, in fact
