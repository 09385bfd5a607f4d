"""The English for what happens. Every sentence of a verdict about a deed is made here."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import Card
from uu_explore.core.words import counted, listed, sentence, with_copies
from uu_explore.explain.telling.clauses import Clause, Happening
from uu_explore.explain.telling.deeds import ANSWER, EFFECT, INSTEAD, PLAY, Occasion
from uu_explore.games.unicorns.cards.verbs import TRAITS

_MOST_NAMED = 3
_LONGEST_LIST = 60
"""Of players, in letters."""

_PREDICATES = {
    **{name: verb.deed for name, verb in TRAITS.items() if verb.deed},
    "prevented": ("prevent", "{detail}"),
    "redirected": ("pick", "{owned} in place of {detail}"),
    "give back": ("give", "{cards} back to {whom}"),
    "rerouted": ("send", "{cards} to {whose} Stable"),
    "turn up": ("turn", "up {hidden}"),
    "to discard pile": ("put", "{hidden} on the discard pile"),
    "extra draw": ("get", "{extra} in the Draw phase"),
    "no plays": ("give", "up playing a card as their action"),
    "name": ("name", "the type {detail}"),
    "enter": ("add", "{cards} to {stable}"),
    "neighed": ("stop", "{owned}"),
    "play": ("play", "{cards}"),
    "draw as action": ("draw", "{hidden} as their action"),
    "is dealt": ("get", "{hidden}"),
    "take from pile": ("take", "{cards} from the discard pile"),
    "search": ("take", "{cards} from the deck"),
    "peek": ("look", "at the top of the deck"),
    "keep": ("keep", "{hidden}"),
    "look": ("look", "at {whose} hand"),
    "swap hands": ("swap", "hands with {whom}"),
    "shuffle": ("shuffle", "{detail} into the deck"),
    "will pull": ("pull", "from {whose} hand in place of this turn's draw"),
    "end turn": ("end", "their turn"),
    "skip": ("skip", "their {detail}"),
    "nap": ("skip", "their next turn{times}"),
    "turn skipped": ("lose", "a turn{times}"),
    "extra turn": ("get", "an extra turn{times}"),
    "second play": ("get", "a second play"),
    "save": ("save", "{cards}"),
    "flies home": ("take", "{cards} back into their hand"),
    "netted": ("take", "{owned} {caught}"),
    "caught": ("take", "{owned} into their Stable"),
    "kept": ("keep", "{cards}"),
    "from vault": ("take", "{cards} from the Vault"),
    "from stable": ("take", "{owned}"),
    "to vault": ("send", "{owned} to the Vault"),
    "draws to forehead": ("put", "{hidden} on their forehead"),
    "lose turn": ("lose", "their turn"),
    "shed": ("shed", "{hidden} from their forehead"),
    "wrong guess": ("lose", "the rest of their turn"),
    "colour": ("name", "{colour}"),
    "win round": ("win", "the round"),
    "dealer": ("deal", ""),
}
"""For each verb of a deed: the English verb, and what follows it."""
_CONDITIONS = {
    EFFECT: "{card} is set off",
    INSTEAD: "{player} uses {card}",
    ANSWER: "{player} plays {card}",
    PLAY: "{player} plays {card}",
    "roll": "{player} rolls a {number}",
    "accepts": "{player} accepts",
    "challenges": "{player} challenges",
    "stacks": "{player} stacks {card}",
    "caught": "{player} is caught not calling UNO",
    "right guess": "{player} guesses right",
    "wrong guess": "{player} guesses wrong",
    "turns up": "{card} is turned up",
    "": "play goes on",
}
_WORTH_NAMING = ("challenges", "caught", "right guess", "wrong guess", "turns up")
"""The occasions that are named even when they are sure."""
_CHOSEN = ("play", "draw as action")
"""The deeds that nobody has to do."""
_SOURCES = {
    "discard": " from the discard pile",
    "nursery": " from the Nursery",
    "deck": " from the deck",
    "hand": " from their hand",
    "another hand": " from that player's hand",
}
_NOUNS = {
    frozenset({"baby"}): "Baby Unicorn",
    frozenset({"diamond"}): "Diamond",
    frozenset({"baby", "basic", "magical", "diamond", "ultimate"}): "Unicorn",
    frozenset({"upgrade"}): "Upgrade",
    frozenset({"downgrade"}): "Downgrade",
    frozenset({"magic"}): "Magic card",
    frozenset({"neigh"}): "Neigh",
}
"""What to call a card that is of one of these types. The first that fits is used."""


@dataclass(frozen=True)
class Teller:
    """Words for what happens at one table."""

    players: Sequence[str]
    catalogue: Mapping[str, Card]
    all_tried: bool = True
    """If not, no number is given as the most that there can be."""

    def opening(self, text: str) -> str:
        """The text with a capital, unless it starts with a player's name as they spell it."""
        names = tuple(name + after for name in self.players for after in " ,'")
        return text if text.startswith(names) else sentence(text)

    def any_of(self, players: Collection[str], otherwise: str = "another player") -> str:
        """`Bo or Cy`, in the order of their seats."""
        names = listed((each for each in self.players if each in players), "or")
        return names if len(names) <= _LONGEST_LIST or len(players) == 1 else otherwise

    def happening(self, happening: Happening, played: str = "") -> str:
        """A sentence with no capital or full stop. The card `played` need not be named again."""
        if happening.unless and self.all_tried:
            sure = happening._replace(declinable=False, modes=(happening.unanswered,), unless=None)
            return f"{self.happening(sure, played)} unless {_condition(happening.unless)}"
        occasion, modes = happening.occasion, happening.modes
        owner, card = occasion.player, occasion.card
        if not modes and occasion.kind == "turns up" and not happening.conditions:
            return _condition(occasion)
        if not modes:
            return self._if(happening.conditions, "nothing happens")
        may = occasion.optional and happening.declinable
        is_named = card != played or bool(occasion.number)
        is_new = occasion.kind == EFFECT and is_named and not happening.conditions
        is_response = occasion.kind in (INSTEAD, ANSWER) and not happening.conditions
        # What follows `uses it to` is told as sure.
        is_sure = may or all(mode[0].least for mode in modes)
        if is_sure and (is_response or (is_new and occasion.optional)):
            uses = "may use" if may else "uses"
            return f"{owner} {uses} {card} to {self._what_owner_does(happening)}"
        told = f"{owner} may {self._what_owner_does(happening)}" if may else self._told(happening)
        if happening.conditions:
            return self._if(happening.conditions, told)
        if occasion.kind in _WORTH_NAMING:
            return f"{_condition(occasion)}: {told}"
        if occasion.kind == "roll":
            return f"on the roll of {occasion.number}, {told}"
        return f"because of {card}, {told}" if is_new or is_response else told

    def _if(self, conditions: Sequence[Occasion], told: str) -> str:
        return f"if {listed(map(_condition, conditions))}, {told}" if conditions else told

    def _told(self, happening: Happening) -> str:
        """`Ada destroys Bo's Yay or sacrifices Slowdown`."""
        modes, owner = happening.modes, happening.occasion.player
        one_subject = len({clause.actors for mode in modes for clause in mode}) == 1
        told = [
            _joined(
                self._statement(run, owner, happening.declinable, bool(place and one_subject))
                for run in _by_actors(mode)
            )
            for place, mode in enumerate(modes)
        ]
        return _either(told, modes)

    def _what_owner_does(self, happening: Happening) -> str:
        """What can follow `may` or `to`: `draw a card`, `make Bo discard a card`."""
        owner, card, told = happening.occasion.player, happening.occasion.card, []
        for mode in happening.modes:
            first, *others = _by_actors(mode)
            itself = first[0].verb == "save" and {each.name for each in first[0].targets} == {card}
            phrases = [
                f"{'perhaps ' * bool(place and not clause.least)}{verb} {rest}".strip()
                for place, (clause, verb, rest) in enumerate(self._predicates(first))
            ]
            lead = _series(["save it", *phrases[1:]] if itself else phrases)
            if first[0].actors != (owner,):
                verb = "let" if first[0].willing else "make"
                lead = f"{verb} {self._subject(first[0], owner)} {lead}"
            told.append(_joined([lead, *(self._statement(run, owner) for run in others)]))
        return _either(told, happening.modes)

    def _statement(
        self, run: Sequence[Clause], owner: str, unsure: bool = False, bare: bool = False
    ) -> str:
        """Clauses with the same actors, who are not named again if it is `bare`."""
        phrases = []
        for clause, verb, rest in self._predicates(run):
            if unsure or not clause.least:
                free = clause.willing or clause.actors == (owner,) or clause.verb in _CHOSEN
                verb = f"{'may' if free else 'may have to'} {verb}"
            elif len(clause.actors) == 1 or not self._is_plural(clause, owner):
                verb += "s"
            phrases.append(f"{verb} {rest}".strip())
        return _series(phrases) if bare else f"{self._subject(run[0], owner)} {_series(phrases)}"

    def _predicates(self, run: Sequence[Clause]) -> Iterator[tuple[Clause, str, str]]:
        for before, clause in zip((None, *run), run, strict=False):
            verb, rest = self._predicate(clause)
            if before and (before.verb, clause.verb) == ("look", "take"):
                rest = f"{self._cards(clause, hidden=True)} from it"
            yield clause, verb, rest

    def _group(self, players: Collection[str], owner: str, word: str) -> str:
        """`each player`, `each other player` or `each player but Bo`; or nothing."""
        missing = [each for each in self.players if each not in players]
        if len(players) < _MOST_NAMED or len(missing) > 1:
            return ""
        if missing == [owner]:
            return "another player" if word == "any" else f"{word} other player"
        return f"{word} player" + "".join(f" but {each}" for each in missing)

    def _is_plural(self, clause: Clause, owner: str) -> bool:
        return not clause.one_of and not self._group(clause.actors, owner, "each")

    def _subject(self, clause: Clause, owner: str) -> str:
        actors = [each for each in self.players if each in clause.actors]
        if clause.one_of:
            return self._group(actors, owner, "any") or self.any_of(actors, "one player")
        return self._group(actors, owner, "each") or listed(actors) + " each" * (len(actors) > 1)

    def _predicate(self, clause: Clause) -> tuple[str, str]:
        verb, template = _PREDICATES[clause.verb]
        types = self._types(clause)
        babies, only_babies = "baby" in types, types == {"baby"}
        aside = " (a Baby goes to the Nursery)" * (babies and not only_babies)
        home = self._whose(clause.others, clause) if len(clause.others) == 1 else "its owner's"
        homes = (
            "their owners' hands" if len(clause.others) > 1 and clause.least > 1 else f"{home} hand"
        )
        takes_over = clause.verb == "move" and clause.to == clause.actors
        rest = template.format(
            cards=self._cards(clause),
            hidden=self._cards(clause, hidden=True),
            owned=self._owned(clause) if clause.others and clause.targets else "",
            nursery=", which goes to the Nursery" * (only_babies and clause.most == 1),
            home="the Nursery" if only_babies else homes + aside,
            under="in the Nursery" if only_babies else f"under the deck{aside}",
            caught="to the Nursery" if only_babies else f"into their hand{aside}",
            stable=f"{self._whose(clause.to, clause)}{' own' * takes_over} Stable",
            source=_SOURCES.get(clause.detail, ""),
            whose=self._whose(clause.others, clause),
            whom=self._whom(clause.others, clause),
            detail=clause.detail,
            extra=f"{self._number(clause)} extra cards" if clause.most > 1 else "an extra card",
            colour=clause.detail or "a colour",
            times=f", {self._number(clause)} times" * (clause.least > 1),
        )
        if not clause.saviours:
            return verb, rest
        player, saviours = clause.saviours[0].player, clause.saviours
        if clause.exact and clause.most == 1 and all(each.player == player for each in saviours):
            cards = listed((each.card for each in saviours), "or")
            if all(each.saves for each in saviours):
                return verb, f"{rest} unless {player} saves it with {cards}"
            return verb, f"{rest} (unless {player} uses {cards})"
        some = "one" if clause.most_averted == 1 else "one or more"
        saves = (
            f"{who} can {'save' if it else 'replace'} {some} with {card}"
            for who, card, it in saviours
        )
        return verb, f"{rest} ({'; '.join(saves)})"

    def _whom(self, players: Sequence[str], clause: Clause) -> str:
        if clause.each_other:
            return self._group(players, clause.actors[0], "each") or listed(players)
        return self.any_of(players) if len(players) <= _MOST_NAMED else "another player"

    def _whose(self, players: Sequence[str], clause: Clause) -> str:
        if set(players) == set(clause.actors) and (len(players) == 1 or clause.verb == "bring"):
            return "their"
        if len(players) > 1 and not clause.each_other:
            others = set(clause.actors).isdisjoint(players)
            return (
                "another player's"
                if others
                else "another"
                if clause.verb == "move"
                else "a player's"
            )
        return f"{self._whom(players, clause)}'s"

    def _types(self, clause: Clause) -> set[str]:
        cards = (self.catalogue.get(each.name) for each in clause.targets)
        return {card.type if card else UNKNOWN for card in cards}

    def _cards(self, clause: Clause, hidden: bool = False) -> str:
        """The cards by name, or else by number. Those that may be `hidden` are named if sure."""
        names = [each.name for each in clause.targets]
        kinds = list(dict.fromkeys(names))
        lists_well = len(kinds) == 1 or not any("," in name for name in kinds)
        if UNKNOWN not in names and len(kinds) <= _MOST_NAMED and lists_well:
            if clause.exact:
                return listed(with_copies(names))
            if clause.most == 1 and not hidden and len(clause.actors) == 1:
                return listed(kinds, "or")
        types = self._types(clause)
        fitting = (noun for some, noun in _NOUNS.items() if types <= some and not hidden)
        noun = next(fitting, "card")
        if clause.most == 1:
            return f"{'an' if noun == 'Upgrade' else 'a'} {noun}"
        return f"{self._number(clause)} {noun}s".strip()

    def _number(self, clause: Clause) -> str:
        least, most = clause.least, clause.most
        if least == most:
            return str(most)
        if not self.all_tried:
            return "one or more" if least else ""
        if clause.all_or_none and clause.willing and not least:
            return str(most)
        return f"{least} {'or' if most == least + 1 else 'to'} {most}" if least else f"up to {most}"

    def _owned(self, clause: Clause) -> str:
        """The cards, with whose Stable they are in."""
        if len(set(clause.targets)) == 1 and clause.verb == "move":
            clause = clause._replace(targets=clause.targets[:1], most=1)  # One card goes round.
        few = len(set(clause.targets)) <= _MOST_NAMED and len(clause.actors) == 1
        if few and (clause.exact or clause.most == 1):
            joiner = "and" if clause.exact else "or"
            by_owner = groupby(
                sorted(clause.targets, key=lambda t: self.players.index(t.owner)), lambda t: t.owner
            )
            return listed(
                (
                    f"{self._whose((owner,), clause._replace(each_other=False))} "
                    + listed(with_copies(each.name for each in own), joiner)
                    for owner, own in by_owner
                ),
                joiner,
            )
        if clause.each_other:
            one = self._cards(clause._replace(least=1, most=1, exact=False, actors=("", "")))
            owners = self._group(clause.others, clause.actors[0], "each")
            stables = {"each player": "each Stable", "each other player": "each other Stable"}
            return f"{one} from {stables.get(owners, owners) or f'each of {listed(clause.others)}'}"
        cards = self._cards(clause._replace(exact=False, actors=("", "")))
        if len(clause.others) == 1 or clause.verb == "return":
            return f"{cards} from {self._whose(clause.others, clause)} Stable"
        return cards


def _by_actors(mode: Sequence[Clause]) -> list[list[Clause]]:
    return [list(run) for _, run in groupby(mode, lambda each: (each.actors, each.one_of))]


def _joined(statements: Iterable[str]) -> str:
    parts = list(statements)
    return ("; " if len(parts) > 2 else ", and ").join(parts)


def _either(told: Sequence[str], modes: Sequence[Sequence[Clause]]) -> str:
    simple = all(len(mode) == 1 and mode[0].actors == modes[0][0].actors for mode in modes)
    return (" or " if simple else ", or ").join(told)


def _condition(occasion: Occasion) -> str:
    card = {"": "a card", UNKNOWN: "an unknown card"}.get(occasion.card, occasion.card)
    words = occasion._asdict() | {"card": card}
    again = occasion.kind == EFFECT and occasion.number
    return _CONDITIONS[occasion.kind].format_map(words) + " again" * bool(again)


def _series(predicates: Sequence[str]) -> str:
    *first, last = predicates
    comma = len(first) > 1 or any(", which " in each for each in first)
    return f"{', '.join(first)}{',' * comma} and {last}" if first else last


def scores_words(scores: Iterable[tuple[str, int]], unit: str) -> str:
    """`Ada with 5 Unicorns and Bo with 2`."""
    return listed(
        f"{player} with {score if place else counted(score, unit)}"
        for place, (player, score) in enumerate(scores)
    )
