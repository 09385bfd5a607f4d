"""An effect as a flat list of steps, and what its words so far let later ones refer to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import Span, WordsError

SENTENCE, MODE, SO = "sentence", "mode", "so"
"""Links, besides the joining words: a new sentence, a capital OR, and what follows a test."""
THEN_SENTENCE = "then, as a sentence"
IF_YOU_DO, IF_THEY_DO, IF_NOT = "if you do", "if they do", "if you do not"

YOU, THAT_PLAYER, ITS_OWNER, THOSE_PLAYERS = "you", "that player", "its owner", "those players"
PICKED = ("up to", "any number")
"""How an amount starts, if a player picks it."""
THIS, FOUND = "this card", "that card"
"""What `it` can be: the card itself, or one that was drawn, found or discarded."""


def chosen_source(verb: str, chosen: str) -> dict[str, str]:
    """The details for taking cards from a player who was picked as `chosen`."""
    own_too = verb == "destroy" and chosen == "any player"
    return {"from": THAT_PLAYER} | ({"even": "your own"} if own_too else {})


@dataclass
class Step:
    """One action or test in the card language, and how the words join it to those before."""

    said: dict[str, str]
    span: Span
    link: str
    subjects: list[str] = field(default_factory=list)
    """Who acts from here on, outermost first, as in `you may`, `another player must`."""
    actor: str = YOU
    colon: int | None = None
    """If a colon comes before it: how many of its subjects come before that."""
    needs: int = -1
    """Where the words are that it refers back to, if any."""
    lacks: str = ""
    """What the text has still to say about it, as the reason to give if it never does."""
    must_be_last: bool = False
    forced: bool = False
    """Whether it is worded as your doing: "force a player to…"."""
    names_actor: bool = False
    """Whether its subjects name a player, and so end any earlier player's part."""

    @property
    def verb(self) -> str:
        return next(iter(self.said))


class Mention(NamedTuple):
    word: str
    at: int = -1
    """Its place in the text; -1 if the opening made it, as no step can then fail to."""


@dataclass
class Effect:
    """One ability while it is read. The next step takes `link`, `subjects` and `colon`."""

    trigger: str
    conditions: dict[str, str] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    mentions: dict[str, Mention] = field(default_factory=dict)
    """The last `player`, `players`, `card`, `number` and `hand` that can be referred to."""
    opening: Span | None = None
    of_a_deed: bool = False
    """For a replacement: whether it is worded as what a player would do."""
    answered: str = "card"
    """For an answer: the kind of card that it answers."""
    instead: Span | None = None
    unshown: Span | None = None
    """Where a card was revealed, until a test of it follows."""
    link: str = SENTENCE
    subjects: list[str] = field(default_factory=list)
    colon: int | None = None
    actor: str = YOU
    needs: int = -1

    def add(self, words: Phrase, said: dict[str, str], lacks: str = "") -> Step:
        step = Step(said, words.span, self.link, self.subjects, self.actor, self.colon, self.needs)
        step.lacks = lacks
        step.names_actor = any(subject != "you may" for subject in self.subjects)
        self.steps.append(step)
        self.link, self.subjects, self.colon, self.needs = "and", [], None, -1
        return step

    def mention(self, what: str, word: str, words: Phrase) -> None:
        self.mentions[what] = Mention(word, words.span.start)

    def forget(self, *whats: str) -> None:
        for what in whats:
            self.mentions.pop(what, None)

    def forget_since(self, start: int) -> None:
        """What one choice names means nothing in another, or after them."""
        self.mentions = {what: it for what, it in self.mentions.items() if it.at < start}

    def recall(self, what: str, words: Phrase) -> str:
        """What the words refer back to. The next step then depends on it."""
        if what not in self.mentions:
            raise WordsError(words, f"It is not clear which {what} the marked words mean.")
        word, at = self.mentions[what]
        self.needs = max(self.needs, at)
        return word

    def card(self, words: Phrase) -> str:
        """The card language's word for `this card`, `it`, or `that Unicorn card`."""
        if words.name == THIS:
            return THIS
        if words.name == "it" and "this" in self.mentions:
            return self.recall("this", words)
        kind = words.parts[0].name if words.parts else "card"
        if kind != "card" and kind not in self.recall("kind", words):
            raise WordsError(words, "It is not clear which card the marked words mean.")
        return self.recall("card", words)

    def handles(self, kinds: str, words: Phrase, card: str = FOUND) -> None:
        """Note the cards that `it`, `that card` and `them` now mean."""
        self.forget("this")
        self.mention("card", card, words)
        self.mention("kind", kinds, words)

    def player(self, who: Phrase) -> str:
        """The card language's word for a player, or for whose a Stable or hand is."""
        word = who.name
        if self.actor != YOU and word == "their":
            return YOU
        if self.actor != YOU and (word in (YOU, THAT_PLAYER, "any other player") or "your" in word):
            raise WordsError(who, "In another player's part, only their own cards can be meant.")
        if word in ("their", "they", THAT_PLAYER):
            return self.recall("player", who)
        if word == ITS_OWNER:
            return self.recall("owner", who)
        if word == THOSE_PLAYERS:
            return self.recall("players", who)
        return "another player" if word == "any other player" else word

    def place(self, place: Phrase) -> str:
        """Whose a Stable or hand is."""
        who = self.player(place.parts[0])
        return self._owner_chosen(place) if who == ITS_OWNER else who

    def _owner_chosen(self, words: Phrase) -> str:
        """A card's owner can act, but only a chosen player has a place that can be named."""
        start = self.mentions["owner"].at
        at = max(n for n, step in enumerate(self.steps) if step.span.start == start)
        step = self.steps[at]
        if step.verb in ("move", "sacrifice") or step.link == "or":
            raise WordsError(words, "It is not clear whose this is.")
        whose = step.said.get("from", "another player")
        self.steps[at : at + 1] = (
            replace(step, said={"choose": whose}),
            Step(
                step.said | chosen_source(step.verb, whose), step.span, link="and", actor=step.actor
            ),
        )
        self.mentions["player"] = Mention(THAT_PLAYER, step.span.start)
        return THAT_PLAYER

    def own(self, place: Phrase) -> None:
        """Insist that a Stable, hand or turn is that of whoever acts."""
        if self.place(place) != YOU:
            raise WordsError(place, "This can only be done with one's own.")

    def picks(self, who: str, words: Phrase) -> str:
        """Note a player whom a step picks, as `that player` from now on."""
        if who in ("another player", "any player") or who.startswith("the player"):
            self.mention("player", THAT_PLAYER, words)
            self.forget("hand")
        elif who in ("each player", "each other player"):
            self.forget("player")
        return who


Action = Callable[[Effect, Phrase], None]
"""Adds the steps of one printed action."""
