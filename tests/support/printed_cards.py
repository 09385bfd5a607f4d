"""Random made-up cards, each both in printed wording and in the card language."""

KINDS = {
    "card": "card", "unicorn": "Unicorn card", "basic unicorn": "Basic Unicorn card",
    "magical unicorn": "Magical Unicorn card", "upgrade": "Upgrade card",
    "downgrade": "Downgrade card", "upgrade or downgrade": "Upgrade or Downgrade card",
}  # fmt: skip
HERE = "If this card is in your Stable at the"
OPENINGS = {
    "When this card enters your Stable": ("when it enters", {}),
    "If this card leaves your Stable": ("when it leaves", {}),
    "If this card is sacrificed": ("when it is sacrificed", {}),
    "If this card is sacrificed or destroyed": ("when it is sacrificed or destroyed", {}),
    f"{HERE} beginning of your turn": ("when your turn starts", {}),
    f"{HERE} end of your turn": ("when your turn ends", {}),
    "Each time you DISCARD a card": ("when you discard", {}),
    "Each time an Upgrade card leaves your Stable": ("when one leaves", {"among": "your upgrades"}),
    "Each time one of your Basic Unicorn cards is sacrificed or destroyed": (
        "when one is sacrificed or destroyed", {"among": "your basic unicorns"},
    ),
}  # fmt: skip
FACTS = {
    "This card counts for 3 Unicorns.": ("this card", {"counts as": "3 unicorns"}),
    "Your hand limit is reduced by two cards.": ("you", {"hand limit": "-2"}),
    "Your Downgrade cards cannot be stolen or moved.": (
        "your downgrades", {"cannot be": "stolen or moved"},
    ),
    "Other players cannot play Magic cards.": ("each other player", {"cannot play": "magic cards"}),
    "Upgrade cards cannot enter your Stable.": ("your stable", {"cannot take in": "upgrades"}),
}  # fmt: skip


def _cards(dice, kind, most=3):
    number = 1 + dice.below(most)
    if number > 1:
        return (
            f"{dice.pick([number, ['two', 'three'][number - 2]])} {KINDS[kind]}s",
            f"{number} {kind}",
        )
    return f"{'an' if kind.startswith('up') else 'a'} {KINDS[kind]}", f"1 {kind}"


def action(dice, your="your"):
    """One action, in the part of the player whose things are `your`."""
    kind = dice.pick(list(KINDS))
    (words, cards), (one, card) = _cards(dice, kind), _cards(dice, kind, 1)
    plain, number = _cards(dice, "card")
    unicorn = "a Basic Unicorn card", "1 basic unicorn"
    ways = [
        (f"DRAW {plain}", {"draw": number}),
        (f"DISCARD {words}", {"discard": cards}),
        (f"DISCARD {your} hand", {"discard": "your hand"}),
        (f"SACRIFICE {words}", {"sacrifice": cards}),
        (f"DESTROY {words}", {"destroy": cards}),
        (f"STEAL {words}", {"steal": cards}),
        (f"add {words} from the discard pile to {your} hand", {"take": cards}),
        (f"bring {unicorn[0]} from {your} hand into {your} Stable", {"bring": unicorn[1]}),
        (f"skip {your} next turn", {"skip": "next turn"}),
        (f"return {one} in {your} Stable to {your} hand", {"return": card, "from": "you"}),
    ]
    if your == "your":
        ways += [
            (f"move {one} from your Stable to another player's Stable", {"move": card}),
            (f"pull {plain} at random from another player's hand", {"pull": number}),
            (f"return {one} in each player's Stable to their hand",
             {"return": card, "from": "each player"}),
            (f"remove {one} in any player's Stable from the game",
             {"exile": card, "from": "any player"}),
            (f"give another player {one} from your hand", {"give": card}),
            ("trade hands with any other player", {"swap hands with": "another player"}),
        ]  # fmt: skip
    words, said = dice.pick(ways)
    return words, dict(said)


def _run(dice, your):
    """An action, or two that are joined by a small word."""
    words, said = action(dice, your)
    if dice.below(3):
        return words, said
    joiner, (more, second) = dice.pick(["and", "or"]), action(dice, your)
    return f"{words} {joiner} {more}", said | {joiner: second}


def chain(dice, your="your"):
    words, said = _run(dice, your)
    if dice.below(2):
        return words, said
    more, second = _run(dice, your)
    return f"{words}, then {more}", said | {"then": second}


def _capital(words):
    return words[0].upper() + words[1:]


def _sentence(dice):
    """One or more sentences that hang together, without the last full stop."""
    shape = dice.below(8)
    if shape == 0:
        who = dice.pick(["each player", "each other player", "another player"])
        mood, (words, said) = dice.pick(["must", "may"]), chain(dice, "their")
        return f"{who} {mood} {words}", {f"{who} {mood}": said}
    words, said = chain(dice)
    if shape == 1:
        return f"you may {words}", {"you may": said}
    if shape == 2:
        more, second = chain(dice)
        return f"you may {words}. If you do, {more}", {"you may": said, "if you do": second}
    if shape == 3:
        test = "if you have more than 2 Upgrade cards in your Stable"
        return f"{test}, {words}", {"if you have": "more than 2 upgrades", "then": said}
    return words, said


def effect(dice):
    if not dice.below(5):
        (words, said), (other, mode) = action(dice), chain(dice)
        lead, modes = dice.pick(["", "you may: "]), said | {"or": mode}
        return f"{lead}{words}. OR {_capital(other)}.", {"you may": modes} if lead else modes
    words, said = _sentence(dice)
    if "you may" in said or "and" in said or dice.below(2):
        return f"{words}.", said
    more, second = _sentence(dice)
    return f"{words}. {_capital(more)}.", said | {"and": second}


def printed_card(dice):
    """A card's printed keys, and the keys that say the same in the card language."""
    words, said = effect(dice)
    if not dice.below(3):
        printed = {"type": "Magic card", "text": _capital(words)}
        return printed, {"type": "magic", "when played": said}
    kind, opening = dice.pick(["Magical Unicorn", "Upgrade", "Downgrade"]), dice.pick([*OPENINGS])
    trigger, conditions = OPENINGS[opening]
    text, card = f"{opening}, {words}", {"type": kind.lower(), trigger: conditions | said}
    if not dice.below(3):
        fact = dice.pick([*FACTS])
        text = dice.pick([f"{fact} {text}", f"{text} {fact}"])
        card["always"] = dict([FACTS[fact]])
    return {"type": kind, "text": text}, card
