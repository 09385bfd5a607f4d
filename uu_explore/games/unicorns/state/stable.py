"""A Stable with its continuous effects, worked out from its cards alone."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.games.unicorns.cards.citations import blank_rule
from uu_explore.games.unicorns.cards.model import GROUPS, Ability, Face, Static, Threshold
from uu_explore.games.unicorns.cards.vocabulary import BLANKABLE

_BLANKED_KINDS = {group: GROUPS[group][0] for group in BLANKABLE}


class Stable:
    """It is immutable, so a link can keep the Stables as they stood when it began."""

    __slots__ = (
        "abilities",
        "animal",
        "bans",
        "blank_is_basic",
        "blankers",
        "cards",
        "goal_change",
        "has_state",
        "kept_out",
        "limits",
        "muters",
        "pandas_by",
        "statics",
        "unicorns",
    )

    def __init__(self, cards: tuple[int, ...], faces: Sequence[Face], revision: int = 2) -> None:
        self.cards = cards
        self.blank_is_basic = revision == 1
        self.pandas_by: int | None = None
        self.blankers: dict[str, int] = {}
        """The card that blanks each kind of card here."""
        self.muters: dict[str, int] = {}
        """The card that switches off the triggers of each kind of card here."""
        self.animal: tuple[str, ...] = ("Panda", "Pandas")
        """What one Panda is called here, and what several are."""
        self.goal_change = 0
        self.statics: list[tuple[int, Static]] = []
        """The continuous effects that work here, each with its card, oldest first."""
        self.abilities: list[tuple[int, Ability]] = []
        self.has_state = False
        """Whether an effect here waits for a count, as Tiny Stable's does."""
        self.kept_out: tuple[str, ...] = ()
        """The kinds of card that an effect here keeps out of some Stable."""
        self.limits: tuple[tuple[int, Static], ...] = ()
        """The continuous effects on some player's hand limit."""
        self.bans: list[tuple[int, Static]] = []
        """The continuous effects that forbid some player a play or an action."""
        unicorns, transforms = 0, False
        for card in cards:
            face = faces[card]
            unicorns += face.unicorn
            for ability in face.abilities:
                self.abilities.append((card, ability))
                if ability.threshold is not None:
                    self.has_state = True
            for static in face.statics:
                self.statics.append((card, static))
                transforms = transforms or static.kind in ("blank", "pandas", "mute")
        has_pandas = transforms and self._transform(faces)
        for card, static in self.statics:
            if static.kind == "counts as":
                unicorns += static.number - faces[card].unicorn
        self.unicorns = 0 if has_pandas else unicorns
        for card, static in self.statics:
            if static.condition and not static.condition.holds(self.count(static.condition, faces)):
                self.statics = [each for each in self.statics if each != (card, static)]
            elif static.kind == "bars entry":
                self.kept_out += static.words
            elif static.kind in ("hand limit", "fixed limit"):
                self.limits += ((card, static),)
            elif static.kind in ("cannot", "cannot play"):
                self.bans.append((card, static))
            elif static.kind == "goal":
                self.goal_change += static.number

    def count(self, threshold: Threshold, faces: Sequence[Face]) -> int:
        """How many of the cards that a threshold counts are here."""
        return self.count_kinds(threshold.kinds, faces, threshold.by_card)

    def count_kinds(
        self, kinds: tuple[str, ...], faces: Sequence[Face], by_card: bool = False
    ) -> int:
        """How many cards of these kinds are here. Unless `by_card`, a Unicorn counts as it says."""
        if kinds == ("unicorn",) and not by_card:
            return self.unicorns
        return sum(self.is_among(faces[card], kinds) for card in self.cards)

    def _transform(self, faces: Sequence[Face]) -> bool:
        """Apply blanking and Pandas, and say whether there are Pandas.

        Downgrades go first, as a blanked one blanks nothing.
        """
        for group, kind in _BLANKED_KINDS.items():
            working = [each for each in self.statics if self.blanker(faces[each[0]]) is None]
            for card, static in working:
                if static.kind == "blank" and static.subject == group:
                    self.blankers[kind] = card
                elif static.kind == "pandas" and static.subject == group:
                    self.pandas_by, self.animal = card, static.words or ("Panda", "Pandas")
        self.statics = [each for each in self.statics if self.blanker(faces[each[0]]) is None]
        self.muters = {GROUPS[s.subject][0]: card for card, s in self.statics if s.kind == "mute"}
        self.abilities = [each for each in self.abilities if self.silencer(faces[each[0]]) is None]
        return self.pandas_by is not None

    def silencer(self, face: Face, entering: bool = False) -> int | None:
        """The card that blanks such a card here, or else switches off its triggers."""
        blanker = self.blanker(face, entering)
        if blanker is not None or not self.muters or (self.is_panda(face) and not entering):
            return blanker
        return next((card for kind, card in self.muters.items() if kind in face.tags), None)

    def blanker(self, face: Face, entering: bool = False) -> int | None:
        """The card that blanks such a card here.

        Pandas are no Unicorns, so what blanks Unicorns misses them; but they enter as Unicorns.
        """
        if not face.unicorn:
            return self.blankers.get(face.type)
        return self.blankers.get("unicorn") if entering or self.pandas_by is None else None

    def silence_rule(self, face: Face, entering: bool = False) -> str:
        """The rule by which such a card's triggers are off here."""
        blanked = self.blanker(face, entering) is not None
        return blank_rule(face.unicorn) if blanked else "blank-triggers"

    @property
    def an_animal(self) -> str:
        """Such as `a Panda` or `an Otter`."""
        return f"{'an' if self.animal[0][0] in 'AEIOU' else 'a'} {self.animal[0]}"

    def is_panda(self, face: Face) -> bool:
        return face.unicorn and self.pandas_by is not None

    def tags(self, face: Face) -> frozenset[str]:
        """The kinds that a card counts as here: as printed, except under revision 1."""
        changes = self.blank_is_basic and face.unicorn and face.type != "baby"
        if changes and self.blanker(face) is not None:
            return face.tags - {"magical"} | {"basic"}
        return face.tags

    def is_among(self, face: Face, kinds: tuple[str, ...]) -> bool:
        """Whether a card here is of one of these kinds; with none, any card is."""
        return not kinds or not (self.is_panda(face) or self.tags(face).isdisjoint(kinds))

    def marks(self, face: Face) -> tuple[str, ...]:
        """A card's labels here: `Panda` or the like, `blank`, `no triggers`, or none."""
        if self.is_panda(face):
            return self.animal[:1]
        if self.blanker(face) is not None:
            return ("blank",)
        return () if self.silencer(face) is None or not face.abilities else ("no triggers",)

    def source_of(self, kind: str, subject: str) -> int | None:
        """The card that gives this Stable such a continuous effect."""
        for card, static in self.statics:
            if static.kind == kind and static.subject == subject:
                return card
        return None
