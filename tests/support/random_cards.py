"""Random cards in the words of the card language. Many are refused, which is part of the test."""

import uu_explore as uu
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.verbs import PHASES, UP_TO

KINDS = ("cards", "cards", "unicorns", "unicorns", "upgrades or downgrades", *words.NOUNS)
COUNTS = ("2 unicorns", "0 cards in hand", "3 cards in hand", "1 downgrade", "4 cards")
_AT_RANDOM = [words.VERBS[name].help for name in words.RANDOM_VERBS]
_STATICS = {
    "become": ("blank", "pandas"),
    "cannot be": ("neighed", "affected", "sacrificed or destroyed", *words.PARTICIPLES.values()),
    "by": KINDS,
    "with name": ("Card", "1"),
    "counts as": ("0 unicorns", "2 unicorns", "3 unicorns"),
    "cannot": (*words.PARTICIPLES, "win"),
    "skip": PHASES,
    "hand limit": ("+2", "-3", "-9", "exactly 3"),
    "is": ("open",),
    "called": ("otters",),
    "lose": ("their triggers",),
    "can be played": ("as an instant",),
    "goal": ("-1", "+1"),
    "while": ("at least 1 baby unicorn", "fewer than 3 cards"),
}
_DETAILS = {
    "with name": ("Card", "Unicorn"),
    "named": ("Narwhal", "Neigh"),
    "for each": KINDS,
    "keep": ("1 card",),
    "from set": ("base",),
    "silently": (True,),
    **words.DETAIL_WORDS,
}
TESTS = (
    *(f"{comparison} {count}" for comparison in words.COMPARISONS for count in COUNTS),
    *words.LIMIT_COUNTS,
    f"at least 2 unicorns{words.BY_CARD}",
)
_TRIGGER_KEYS = {
    "of": KINDS,
    "by": words.ACTING,
    "into": tuple(words.PLAYED_INTO),
    "only if": TESTS,
}


def _value(dice, verb):
    if verb.takes in ("number", "cards"):
        kind = dice.pick(KINDS) if verb.takes == "cards" else "cards"
        if verb.help in _AT_RANDOM and not dice.below(6):
            return "1 card at random"
        lead = dice.pick(["1", "1", "1", "2", *verb.words])
        lead = "up to 2" if lead == UP_TO else lead
        return lead if lead.endswith((" card", " limit")) else f"{lead} {kind}"
    if verb.takes == "count":
        return dice.pick(TESTS)
    if verb.takes == "effect":
        return action(dice)
    if verb is words.VERBS["choose"]:
        return dice.pick(
            [*verb.words, "up to 2 players", "up to 2 other players", "any number of players"]
        )
    return dice.pick(KINDS if verb.takes == "kinds" else verb.words)


def action(dice, name=None):
    name = name or dice.pick(list(words.VERBS))
    verb = words.VERBS[name]
    said = {name: _value(dice, verb)}
    for key, places in (("from", verb.sources), ("to", verb.targets)):
        if places and dice.below(2):
            said[key] = dice.pick(places)
    return said | {key: dice.pick(_DETAILS[key]) for key in verb.extras if not dice.below(6)}


def clause(dice, depth=0, head=None):
    if head is None:
        nests = depth < 3 and not dice.below(4)
        subject = dice.pick([words.MAY] * 6 + list(words.SUBJECTS))
        head = {subject: clause(dice, depth + 1)} if nests else action(dice)
    if words.MAY in head and not dice.below(3):
        head[words.IF_YOU_DO] = clause(dice, depth + 1)
    if words.MAY in head and not dice.below(8):
        head[words.IF_NOT] = clause(dice, depth + 1)
    while depth < 3 and dice.below(5) < 2:
        key = dice.pick(["and", "then", "or"] * 10 + list(words.JOINERS))
        head[key] = clause(dice, depth + 1)
    return head


def ability(dice, trigger):
    said = {"among": dice.pick(trigger.among)} if trigger.among else {}
    if trigger.when == "state":
        said[dice.pick(words.COMPARISONS)] = dice.pick(COUNTS)
    said |= {key: dice.pick(_TRIGGER_KEYS[key]) for key in trigger.keys if not dice.below(3)}
    if trigger.when == "instead" and not dice.below(3):
        return said | {f"that player {dice.pick(['must', 'may'])}": clause(dice, 1)}
    if trigger.when != "answer":
        return said | clause(dice)
    verbs = words.WINDOW_VERBS[trigger.events[0]]
    verb = "cancel" if trigger.on == "neigh" else dice.pick([*verbs, *verbs, None])
    reply = clause(dice, 1, verb and action(dice, verb))
    if trigger.on == "stays":
        return said | {words.MAY: action(dice), words.IF_YOU_DO: reply}
    return said | reply


def random_card(dice):
    key = dice.pick([*words.TRIGGERS, *["when played", "when it enters"] * 3])
    trigger = words.TRIGGERS[key]
    staying = ["magical unicorn"] * 4 + ["upgrade", "downgrade"] * 2 + ["baby unicorn"]
    card = {"type": dice.pick(staying) if trigger.on == "stays" else trigger.on}
    card[key] = ability(dice, trigger)
    if trigger.on == "stays" and not dice.below(4):
        other = dice.pick([name for name, each in words.TRIGGERS.items() if each.on == "stays"])
        card[other] = ability(dice, words.TRIGGERS[other])
    if trigger.on == "stays" and not dice.below(3):
        subject = dice.pick(list(words.STATICS))
        keys = [dice.pick(words.STATICS[subject]) for _ in range(1 + (not dice.below(4)))]
        card["always"] = {subject: {key: dice.pick(_STATICS.get(key, KINDS)) for key in keys}}
    return card


def random_set(dice, size, copies=4):
    """A set of cards that the reader accepts."""
    cards = {}
    while len(cards) < size:
        card = {f"Card {len(cards) + 1}": random_card(dice) | {"copies": copies}}
        try:
            uu.load_cards(to_yaml({"cards": card}))
        except uu.InputError:
            continue
        cards |= card
    return uu.load_cards(to_yaml({"cards": cards}))
