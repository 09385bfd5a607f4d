"""The sentence for each kind of event, and how it is drawn in the link graph."""

from __future__ import annotations

from uu_explore.core.events import Phrase


def _miss(text: str, brief: str = "", role: str = "", edge: str = "") -> Phrase:
    """Something that did not happen."""
    return Phrase(text, brief, role, edge, happened=False)


_TURN = {
    "set-up": Phrase("The game is set up. The goal is {number} Unicorns.", "Set-up", "rule"),
    "deal": Phrase("{player} is dealt {card}.", "{player} is dealt a hand"),
    "extra deal": Phrase(
        "With two players, {player} also gets a {card}.", "{player} gets a {card}"
    ),
    "first baby": Phrase("{player} starts with {card}.", "{player} takes {card}"),
    "turn": Phrase("{player}'s turn begins.", "The turn begins", "rule"),
    "before turn": Phrase("{player}'s turn is about to begin.", "Before the turn", "rule"),
    "draw lost": _miss(
        "{player} does not make the Draw phase's own draw, and so loses the extra one.",
        "No extra draw",
    ),
    "draw for turn": Phrase("In the Draw phase, {player} draws {card}.", "Draws for the turn"),
    "draw as action": Phrase("As their action, {player} draws {card}.", "Draws as the action"),
    "no second play": _miss("{player} does not play a second card.", "No second play"),
    "turn skipped": _miss("{player}'s turn is skipped.", "{player}'s turn is skipped", "rule"),
    "pull instead": Phrase(
        "In place of drawing, {player} pulls {card} from {other}'s hand.",
        "Pulls, and does not draw",
    ),
    "pull lost": _miss("{player} has no Draw phase, and so does not pull from {other}.", "No pull"),
    "nothing to pull": _miss(
        "{player} was to pull from {other} in place of drawing, and {other} has no cards.",
        "Nothing to pull",
    ),
    "limit changed": Phrase(
        "Because of {card}, {player}'s hand limit is {number}.", "The limit is {number}"
    ),
    "turn ends": Phrase(
        "{player}'s turn ends, within the hand limit of {detail}.", "The turn ends"
    ),
    "over limit": Phrase(
        "{player} ends the turn with {number} in hand, and must discard down to {detail}.",
        "Over the hand limit",
    ),
}

_PLAYS = {
    "play": Phrase("{player} plays {card}.", "{card}", "play"),
    "play magic": Phrase("{player} plays {card}.", "{card}", "play"),
    "play into": Phrase("{player} plays {card} into {other}'s Stable.", "{card}", "play"),
    "play in effect": Phrase(
        "{player} plays {card}, as part of {source}'s effect.", "{card}", "play"
    ),
    "play in effect into": Phrase(
        "{player} plays {card} into {other}'s Stable, as part of {source}'s effect.",
        "{card}",
        "play",
    ),
    "shut out": _miss("{card} goes to the discard pile: {detail}.", "{card} cannot enter"),
    "cannot play": _miss(
        "{player} cannot play {card}, and keeps it: {detail}.", "cannot play {card}"
    ),
    "enter": Phrase("{card} enters {other}'s Stable.", "enters {other}'s Stable"),
    "answers play": Phrase("{player} answers {other}'s {source} with {card}.", "{card}", "answer"),
    "answers steal": Phrase(
        "{player} answers {other}'s steal of {source} with {card}.", "{card}", "answer"
    ),
    "answers removal": Phrase(
        "{player} plays {card} as {source} is about to be {detail}.",
        "{card}",
        "answer",
    ),
    "answers turn": Phrase("{player} plays {card} as {other}'s turn starts.", "{card}", "answer"),
    "answers draw": Phrase("{player} answers {other}'s draw with {card}.", "{card}", "answer"),
    "answers bring": Phrase(
        "{player} plays {card} as {other} is about to bring in {source}.", "{card}", "answer"
    ),
    "answers effect": Phrase(
        "{player} answers the effect of {other}'s {source} with {card}.", "{card}", "answer"
    ),
    "answers from stable": Phrase(
        "{player} uses {source} in answer to {detail}.", "{source}", "may", "answers"
    ),
    "does not answer": _miss(
        "{player} does not use {source} in answer to {detail}.", "{source} not used"
    ),
    "announces": Phrase("{player} is about to use {source}."),
    "stopped": _miss("Stopped by {source}, {other}'s {card} goes {detail}.", "stops {card}"),
    "prevented": _miss("{player}'s {source} prevents {detail}.", "prevents {detail}"),
    "redirected": Phrase(
        "With {source}, {player} picks {other}'s {card} in place of {detail}.",
        "picks {other}'s {card}",
    ),
    "rerouted": Phrase(
        "With {source}, {player} picks {other}'s Stable for {card}.", "{card} to {other}"
    ),
    "nothing to play": _miss(
        "{player} has no card that can be played for {source}.", "nothing to play"
    ),
    "unanswered": Phrase("Nobody answers {player}'s {card}, so it goes ahead."),
    "unanswerable": _miss("{player}'s {card} cannot be Neighed.", "cannot be Neighed"),
    "shielded": _miss(
        "{player}'s {card} cannot be Neighed, because {player} has {source}.",
        "{source}: no Neighs",
    ),
    "cannot neigh": _miss(
        "{player} cannot play a Neigh, because of {source}.", "{player} cannot Neigh"
    ),
    "neighed": _miss(
        "{player}'s {source} stops {other}'s {card}, which does nothing at all.", "stops {card}"
    ),
    "never entered": _miss(
        "{card} was in no Stable, so it is not sacrificed or destroyed, and does not come back."
    ),
    "cancelled": _miss(
        "{player}'s {source} cancels {other}'s {card}. Both are discarded.", "cancels {card}"
    ),
    "reopens": Phrase("{player}'s {card} is on top again, and can be answered again."),
    "stays closed": _miss(
        "{player}'s {card} is on top again, and at this table it cannot be answered a second time."
    ),
    "magic spent": Phrase("{card} has done its work, and goes to the discard pile."),
}

_OCCASIONS = {
    "enter": ("{source} triggers for {player}, as it has entered their Stable.", "enters"),
    "leave": ("{source} triggers for {player}, as it has left their Stable.", "leaves"),
    "sacrifice": ("{source} triggers for {player}, as it was sacrificed.", "sacrificed"),
    "destroy": ("{source} triggers for {player}, as it was destroyed.", "destroyed"),
    "one enter": ("{player}'s {source} triggers, as {detail} has entered.", "enters"),
    "one leave": ("{player}'s {source} triggers, as {detail} has left.", "leaves"),
    "one sacrifice": ("{player}'s {source} triggers, as {detail} was sacrificed.", "sacrificed"),
    "one destroy": ("{player}'s {source} triggers, as {detail} was destroyed.", "destroyed"),
    "draw": ("{player}'s {source} triggers, as they have drawn.", "draws"),
    "discard": ("{player}'s {source} triggers, as they have discarded.", "discards"),
    "magic": ("{player}'s {source} triggers, as they have played a Magic card.", "Magic"),
    "deed steal": ("{player}'s {source} triggers, as they have stolen {detail}.", "steals"),
    "deed destroy": ("{player}'s {source} triggers, as they have destroyed {detail}.", "destroys"),
    "deed play": ("{player}'s {source} triggers, as {detail} has been played.", "played"),
    "deed neigh": ("{player}'s {source} acts at once, as they are being Neighed.", "Neighed"),
    "any turn": ("{player}'s {source} triggers, as a turn is about to begin.", "before the turn"),
    "loan": ("The card that {player} borrowed with {source} is due back.", "loan ends"),
    "later": ("What {player}'s {source} put off is due, as the turn ends.", "turn ends"),
    "turn end": ("{player}'s {source} triggers, as the turn ends.", "turn ends"),
    "turn start": ("{player}'s {source} triggers, as the turn begins.", "turn begins"),
    "state": ("{player}'s {source} acts before anything else: they have {detail}.", "at once"),
    "played": ("{player}'s {source} takes effect.", "resolves"),
}

_TRIGGERS = {
    **{
        f"{role} on {event}": Phrase(text, "{source}", role, edge)
        for event, (text, edge) in _OCCASIONS.items()
        for role in ("must", "may")
    },
    "comes after": Phrase("In this link {source} comes after {card}: {detail}."),
    "blank": _miss(
        "{player}'s {card} does not trigger: {source} blanks it.", "{card}", "blocked", "blank"
    ),
    "was blank": _miss(
        "{player}'s {card} does not trigger: {source} blanked it when this link began.",
        "{card}",
        "blocked",
        "blank",
    ),
    "mute": _miss(
        "{player}'s {card} does not trigger: {source} switches off its triggers.",
        "{card}",
        "blocked",
        "no triggers",
    ),
    "silenced": _miss(
        "{player}'s {card} does not trigger: what moves it triggers none of its effects.",
        "{card}",
        "blocked",
        "silenced",
    ),
    "panda leaves": _miss(
        "{player}'s {card} does not trigger: under {source} it was {detail} that left.",
        "{card}",
        "blocked",
        "{detail}",
    ),
    "other fate": _miss(
        "{player}'s {card} does not trigger: it was {detail}.",
        "{card}",
        "blocked",
        "another way",
    ),
    "only discarded": _miss(
        "{card} does not trigger: it was discarded from a hand, not sacrificed or destroyed."
    ),
    "not set off": _miss(
        "{player}'s {card} does not trigger: {source} {detail}.",
        "{card}",
        "blocked",
        "never happened",
    ),
    "no skip": _miss("{player}'s {card} skips nothing: {source} blanks it.", "{card} is blank"),
    "too late": _miss(
        "{card} does not trigger this turn: it was not there when {player}'s turn began.",
        "{card} waits a turn",
    ),
    "no beginning": _miss(
        "{player}'s {card} does not trigger: {source} skips the Beginning phase.",
        "{card}",
        "blocked",
        "skipped",
    ),
    "beginning skipped": _miss(
        "{player}'s {card} does not trigger: the Beginning phase is skipped.",
        "{card}",
        "blocked",
        "skipped",
    ),
    "resolves anyway": Phrase(
        "{source} has left {player}'s Stable, but it had already triggered, so it still resolves."
    ),
    "loop": Phrase(
        "The chain is back at a position that it has been in. A different choice leads out.",
        "The chain repeats",
        "rule",
    ),
    "loop ends": _miss(
        "The chain is back at an earlier position, and no choice leads out, so the loop ends.",
        "The loop ends",
        "result",
    ),
    "chain too long": _miss(
        "The chain has grown to {number} links, the limit, so it ends.", "Too long", "result"
    ),
}

_DECLARING = {
    "uses": Phrase("{player} chooses to use {source}."),
    "declines": _miss("{player} does not use {source}.", "not used"),
    "cannot use": _miss("{player} cannot use {source}: {detail}.", "cannot be used"),
    "holds back": _miss("{player} chooses not to {detail}.", "{player} declines"),
    "cannot go ahead": _miss(
        "{player} cannot use their part of {source}: {detail}.", "{player} cannot"
    ),
    "cannot pay": _miss("{player} cannot take up {source}'s offer: {detail}.", "{player} cannot"),
    "goes ahead": Phrase("{player} chooses to {detail}."),
    "picks mode": Phrase(
        "For {source}, {player} chooses mode {number}: {detail}.", "mode {number}"
    ),
    "picks amount": Phrase(
        "For {source}, {player} chooses the number {number}.", "chooses {number}"
    ),
    "names no more": Phrase("{player} picks no more players for {source}."),
    "names": Phrase("{player} picks {other} for {source}.", "{player} picks {other}"),
    "picks in stable": Phrase("{player} picks {other}'s {card} for {source}."),
    "picks in hand": Phrase("{player} picks {card} from their hand for {source}."),
    "barred": _miss("{player}'s {card} cannot be picked: {detail}.", "cannot pick {card}"),
    "all barred": _miss(
        "{player}'s {card} cannot be picked. For each, {detail}.", "cannot pick {card}"
    ),
    "out of reach": _miss("{card} cannot be picked: {detail}.", "cannot pick {card}"),
}

_STABLE_VERBS = {
    "sacrifice": Phrase("{player} sacrifices {card}.", "{player} sacrifices {card}"),
    "destroy": Phrase(
        "{player} destroys {other}'s {card} with {source}.", "destroys {other}'s {card}"
    ),
    "sacrifice baby": Phrase(
        "{player} sacrifices {card}, which goes to the Nursery.", "{player} sacrifices {card}"
    ),
    "destroy baby": Phrase(
        "{player} destroys {other}'s {card} with {source}. It goes to the Nursery.",
        "destroys {other}'s {card}",
    ),
    "return": Phrase("{source} returns {card} to {other}'s hand.", "returns {other}'s {card}"),
    "return baby": Phrase(
        "{source} returns {other}'s {card}, which goes to the Nursery and not to a hand.",
        "returns {other}'s {card}",
    ),
    "bury": Phrase("{source} puts {other}'s {card} under the deck.", "buries {other}'s {card}"),
    "bury baby": Phrase(
        "{source} buries {other}'s {card}, which goes to the Nursery and not under the deck.",
        "buries {other}'s {card}",
    ),
    "exile": Phrase("{source} puts {other}'s {card} out of the game.", "exiles {other}'s {card}"),
    "exile baby": Phrase(
        "{source} exiles {other}'s {card}, which goes to the Nursery.", "exiles {other}'s {card}"
    ),
    "send": Phrase("{source} sends {other}'s {card} to {detail}.", "sends {card} to {detail}"),
    "lent": Phrase("{card} is on loan, and goes back to {other} {detail}.", "on loan"),
    "no loan": _miss("{source} has already left, so {player} keeps {card}.", "no loan"),
    "nothing borrowed": _miss(
        "No card is on loan to {player} through {source}, so none goes back.",
        "nothing to give back",
    ),
    "loan ends": _miss(
        "{source} will not send {card} back to {other}: the loan is broken.", "the loan is broken"
    ),
    "now mute": Phrase(
        "Under {source}, {player}'s {detail} now have no triggers.",
        "{player}'s {detail} do not trigger",
    ),
    "no longer mute": Phrase(
        "{player}'s {detail} have the triggers back that {source} took.", "triggers are back"
    ),
    "netted": Phrase(
        "{other}'s {card} goes to {player}'s hand instead. The action counts as done.",
        "catches {card}",
    ),
    "netted baby": Phrase(
        "{other}'s {card} is caught, and goes to the Nursery. The action counts as done.",
        "catches {card}",
    ),
    "not immune": _miss(
        "{player}'s {card} is not immune here: {source} {detail}.", "{source} is no help"
    ),
    "now pandas": Phrase(
        "Under {source}, {player}'s Unicorns are now {detail}, and count as 0.",
        "{player} has {detail}",
    ),
    "no longer pandas": Phrase(
        "{player}'s {detail} are Unicorns again, and count as {number}.", "Unicorns again"
    ),
    "now blank": Phrase(
        "Under {source}, {player}'s {detail} are now blank.", "{player}'s {detail} are blank"
    ),
    "no longer blank": Phrase(
        "{player}'s {detail} are no longer blanked by {source}.", "no longer blank"
    ),
    "steal": Phrase("{player} steals {other}'s {card}.", "steals {other}'s {card}"),
    "move": Phrase(
        "{source} moves {card} from {other}'s Stable to {detail}'s.", "moves {card} to {detail}"
    ),
    "move itself": Phrase("{card} moves from {other}'s Stable to {detail}'s.", "moves to {detail}"),
    "caught": Phrase("{other}'s {card} moves to {player}'s Stable instead.", "catches {card}"),
    "caught coming": Phrase("{card} enters {player}'s Stable instead.", "catches {card}"),
    "kept": _miss("{player}'s {source} keeps {card} where it is.", "keeps {card}"),
    "bring": Phrase("{player} brings {card} into their Stable.", "brings in {card}"),
    "bring for": Phrase("{player} brings {card} into {other}'s Stable.", "brings {other} {card}"),
    "bring as play": Phrase(
        "{player} is bringing in {card}, which at this table counts as a play.", "{card}", "play"
    ),
    "cannot enter": _miss("{card} stays where it is: {detail}.", "{card} cannot enter"),
    "gone": _miss("{card} is no longer there for {source}.", "{card} is gone"),
    "replaces": Phrase(
        "{player} uses {source}, so {card} is not {detail}. The action still counts as done.",
        "{source}",
        "instead",
    ),
    "steps in": Phrase(
        "{source} replaces {detail}, which still counts as done.", "{source}", "instead"
    ),
    **{
        f"steps in for {verb}": Phrase(
            "{player} uses {source} to replace {detail}, which still counts as done.",
            "{source}",
            "instead",
        )
        for verb in ("sacrifice", "destroy", "return", "discard")
    },
    "does not step in": _miss(
        "{player} does not use {source} to replace {detail}.", "{source} not used"
    ),
    "does not replace": _miss(
        "{player} does not use {source} to save {card}.", "{source} not used"
    ),
    "no replacement": _miss("{player}'s {card} cannot step in: {detail}.", "{card} cannot step in"),
    "flies instead": Phrase(
        "At this table {player}'s {card} flies off instead of being {detail}.", "{card}", "instead"
    ),
    "flies home": Phrase("{card} goes to {player}'s hand.", "goes to {player}'s hand"),
    "stays away": _miss(
        "{card} is no longer in the discard pile to be taken, so it stays where it is.",
        "finds nothing to take",
    ),
}

_OTHER_VERBS = {
    "draw": Phrase("{player} draws {card}.", "{player} draws {card}"),
    "draws none": _miss(
        "The number for {source} is 0, so {player} draws nothing.", "draws nothing"
    ),
    "empty deck": _miss(
        "The deck is empty, so {player} draws {number} fewer.", "the deck is empty"
    ),
    "reshuffle": Phrase("The discard pile is shuffled to make a new deck.", "A new deck"),
    "discard": Phrase("{player} discards {card}.", "{player} discards {card}"),
    "that card gone": _miss(
        "The card that {source} refers to is not there, so that part is disregarded.",
        "that card is gone",
    ),
    "take from pile": Phrase("{player} takes {card} from the discard pile.", "takes {card}"),
    "take": Phrase("{player} takes {card} from {other}'s hand.", "takes {card}"),
    "pull": Phrase(
        "{player} pulls {card} from {other}'s hand: at random, not by choice.", "pulls {card}"
    ),
    "will pull": Phrase(
        "In the Draw phase {player} will pull from {other}, and not draw.", "will pull from {other}"
    ),
    "give": Phrase("{player} gives {card} to {other}.", "{player} gives {card}"),
    "bury from hand": Phrase(
        "{player} puts {card} from their hand under the deck.", "buries {card}"
    ),
    "it is": Phrase("{player} shows {card}, which is {detail}.", "shows {card}"),
    "it is not": _miss("{player} shows {card}, which is not {detail}.", "shows {card}: no more"),
    "not shown": _miss(
        "{player} does not show {detail}, so {source} does no more.", "shows nothing"
    ),
    "turn up": Phrase("{player} turns {card} onto the discard pile.", "turns up {card}"),
    "turned up none": _miss("The deck runs out before {player} turns up {detail}.", "finds none"),
    "turned up unknown": _miss(
        "The next card is unknown, so we cannot tell where {player} stops turning up cards.",
        "an unknown card is next",
    ),
    "shuffle deck": Phrase("{player} shuffles the deck.", "shuffles the deck"),
    "shuffle rest": Phrase("{player} shuffles {card} into the deck.", "shuffles the rest in"),
    "to discard pile": Phrase("{player} puts {card} on the discard pile.", "throws away {card}"),
    "pass hands": Phrase("Everyone passes their hand {detail}.", "hands go {detail}"),
    "own hand": _miss("{player} has named their own hand, so nothing moves.", "nothing moves"),
    "name": Phrase("For {source}, {player} names the type {detail}.", "names {detail}"),
    "put off": Phrase("The rest of {source} waits for the End phase.", "waits for the End phase"),
    "extra draw": Phrase(
        "{source} gives {player} one more card in this turn's Draw phase.", "an extra draw"
    ),
    "no plays": Phrase(
        "Because of {source}, {player} can only draw as this turn's action.", "no plays this turn"
    ),
    "stop playing": Phrase(
        "Because of {source}, {player} cannot play {detail} in this turn.", "{player}: no {detail}"
    ),
    "has": Phrase("{player} has {detail}, so {source} goes on."),
    "has not": _miss(
        "{player} does not have {detail}, so {source} does no more.", "the count is not met"
    ),
    "has some": _miss("{player} has {detail}, so {source} does no more.", "the count is not met"),
    "look": Phrase("{player} looks at {other}'s hand, and sees {card}.", "sees {other}'s hand"),
    "look at nothing": Phrase("{player} looks at {other}'s hand, which is empty.", "sees no cards"),
    "swap hands": Phrase("{player} and {other} swap hands.", "swaps hands with {other}"),
    "shuffle": Phrase("{player} shuffles {detail} into the deck.", "shuffles into the deck"),
    "search": Phrase(
        "{player} searches the deck, shows {card}, takes it and shuffles.", "finds {card}"
    ),
    "search finds": Phrase(
        "{player} finds {card} in the deck, which is shuffled after the search."
    ),
    "search fails": _miss(
        "{player} searches the deck, finds no {detail}, and shuffles.", "finds nothing"
    ),
    "peek": Phrase("{player} looks at the top of the deck, and sees {card}.", "looks at the deck"),
    "nothing to peek at": _miss(
        "The deck is empty, so {player} sees nothing.", "the deck is empty"
    ),
    "keep": Phrase("{player} keeps {card}.", "keeps {card}"),
    "put back": Phrase("{player} puts {card} back, as card {number} from the top."),
    "end turn": Phrase(
        "{source} ends {player}'s turn: once the chain is over, only the End phase is left.",
        "ends the turn",
    ),
    "skip": Phrase("{source} makes {player} skip their {detail}.", "skips the {detail}"),
    "skip action": Phrase(
        "{source} makes {player} skip their {detail}.", "{player} skips the action"
    ),
    "nap": Phrase("{source} makes {player} skip their next turn.", "{player} will skip a turn"),
    "extra turn": Phrase("{player} gets an extra turn after this one.", "an extra turn"),
    "second play": Phrase(
        "{source} lets {player} play two cards this turn. That is granted without asking.",
        "two plays this turn",
    ),
    "no third play": _miss(
        "{player} can already play two cards: {source} adds none.", "adds nothing"
    ),
    "not their turn": _miss(
        "It is not {player}'s turn, so that part is disregarded.", "not their turn"
    ),
    "nothing": _miss(
        "{source} needs {detail}. There is none that can be picked, so that part is disregarded.",
        "{player}: nothing to pick",
    ),
    "none at all": _miss("{source} finds no {detail}.", "{player}: nothing there"),
    "short": _miss(
        "{source} needs {detail}. There are too few, so the rest is disregarded.",
        "{player}: too few to pick",
    ),
    "cannot act on itself": _miss(
        "{source} cannot {detail} itself, so that part is disregarded.", "cannot {detail} itself"
    ),
    "hand was out of reach": _miss(
        "{player} cannot {detail} anything more for {source}: those cards were picked as the link "
        "was declared, and there were no more to pick then.",
        "{player}: nothing to {detail}",
    ),
    "hand out of reach": _miss(
        "{player} cannot {detail} anything more for {source}: another effect of this link has "
        "picked or moved the rest of {other}'s hand.",
        "{player}: nothing to {detail}",
    ),
    "lapses": _miss(
        "{player} does not go on to {detail}: what comes before “then” was not done in full.",
        "“then” lapses",
    ),
}

_ENDING = {
    "win waits": _miss(
        "{player} has {number} Unicorns, but nobody wins until the chain is over.",
        "{player} has {number}: no win yet",
    ),
    "win lost": _miss(
        "The chain is over, and {player}'s Unicorns are down to {number}: no win.",
        "No win for {player}",
        "result",
    ),
    "cannot win": _miss(
        "{player} cannot win: {source} forbids it{detail}.",
        "No win for {player}",
        "result",
    ),
    "lower goal": Phrase(
        "Because of {source}, {player} needs only {number} Unicorns.", "goal: {number}"
    ),
    "win": Phrase(
        "{player} has {number} Unicorns with no effect waiting, and wins.",
        "{player} wins",
        "result",
    ),
    "several at goal": Phrase(
        "{detail} have each reached the goal.", "Several at the goal", "result"
    ),
    "stalemate": Phrase(
        "The game has lasted {number} turns, the limit, so it ends.", "Stalemate", "result"
    ),
    "deck out": Phrase("The deck has run out, so the game ends.", "The deck runs out", "result"),
    "most Unicorns": Phrase("{player} wins with the most Unicorns: {detail}.", "{player} wins"),
    "level on Unicorns": Phrase(
        "Nobody has more Unicorns than all the others: {detail}.", "level on Unicorns"
    ),
    "most letters": Phrase(
        "{player} wins with the most letters in their Unicorns' names: {detail}.",
        "{player} wins on letters",
    ),
    "level on letters": Phrase("They are level on letters too: {detail}.", "level on letters"),
    "everyone loses": Phrase("Everyone loses.", "everyone loses"),
}

PHRASES = _TURN | _PLAYS | _TRIGGERS | _DECLARING | _STABLE_VERBS | _OTHER_VERBS | _ENDING
