"""The felt: the seats, the piles between them, and the viewer's hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from markupsafe import Markup

from uu_explore.core.table import DECK_PARTS, Spot, TableCard
from uu_explore.core.words import counted, sentence
from uu_explore.render.faces import SHAPES
from uu_explore.render.markup import Content, join, tag
from uu_explore.render.table import TURNING
from uu_explore.screens.table.html.cards import card_back, playing_card
from uu_explore.screens.table.html.clicks import key
from uu_explore.screens.table.html.scene import Scene

_BACKS_SHOWN = 12
_PIPS_SHOWN = 12
_SAID = (
    "draw as action",
    "calls",
    "loses turn",
    "reverse skips",
    "guesses",
    "penalty",
    "cannot pass on",
)


class Board:
    """`bots` has the name of each seat's bot."""

    def __init__(self, scene: Scene, bots: Mapping[str, str]) -> None:
        self.scene = scene
        self.table = scene.table
        self.bots = bots

    def felt(self) -> Markup:
        players, viewer = self.table.players, self.scene.viewer
        at = players.index(viewer) if viewer else 0
        others = [player for player in players[at:] + players[:at] if player != viewer]
        return tag(
            "div.felt",
            tag("div.others", map(self._seat, others)),
            self._middle(),
            self._seat(viewer) if viewer else None,
        )

    def hand(self) -> Markup | None:
        viewer = self.scene.viewer
        if viewer is None:
            return None
        hand, aside = Spot("hand", viewer), Spot("aside", viewer)
        cards = [*self._cards(hand, "large", stack=not self.scene.rules.colours)]
        cards += self._cards(aside, "large")
        return tag("div.holding", cards or tag("span.empty", "Your hand is empty."))

    def _held(self, zone: str, player: str | None = None) -> tuple[TableCard, ...]:
        return self.table.cards.get(Spot(zone, player), ())

    def _cards(self, spot: Spot, size: str, stack: bool = False) -> list[Markup]:
        """A zone's cards, with those marked that have come since the viewer last moved."""
        held = self._held(*spot)
        old = Counter(card.name for card in self.scene.before.cards.get(spot, ()))
        drawn = []
        for card, copies in Counter(held).items() if stack else ((card, 1) for card in held):
            old[card.name] -= copies
            state = "new" if old[card.name] < 0 and self.scene.fresh and spot.player else ""
            name = key(spot.zone, spot.player, card.name)
            drawn.append(playing_card(card, self.scene.catalogue, size, name, state, copies))
        return drawn

    def _gone(self, spot: Spot) -> list[Markup]:
        now = Counter(card.name for card in self._held(*spot))
        drawn = []
        for card in self.scene.before.cards.get(spot, ()):
            now[card.name] -= 1
            if now[card.name] < 0:
                drawn.append(playing_card(card, self.scene.catalogue, "small", state="gone"))
        return drawn

    def _seat(self, player: str) -> Markup:
        table, own = self.table, player == self.scene.viewer
        won = player in (table.winners or ())
        active = table.winners is None and player == table.active
        stable = Spot("stable", player)
        fan = None if own else self._fan(player)
        if "forehead" in self.scene.rules.player_zones:
            forehead = self._cards(Spot("forehead", player), "small")
            row, fan = tag("div.seat-row", fan, forehead and _pile("Forehead", forehead)), None
        else:
            row = tag("div.stalls", self._cards(stable, "small"), self._gone(stable))
        return tag(
            f"section.seat.{'turn' * (active or won)}.{'own' * own}",
            tag(
                "header",
                tag("span.flag", "★ wins" if won else "▶", title=None if won else "to play")
                if active or won
                else None,
                tag("b", player),
                tag("span.who", "you" if own else self.bots.get(player)),
                fan,
                self._pending(player),
                self._score(player),
            ),
            row,
            None if own else [self._known(player), self._said(player)],
            data_key=key("seat", player),
            aria_label=f"{player}'s seat",
        )

    def _pending(self, player: str) -> list[Markup]:
        """The turns that a player has still to take, or to miss."""
        extra = self.scene.extra_turns if player == self.table.active else 0
        skipped = self.scene.skipped_turns.count(player)
        flags = [
            extra and f"{counted(extra, 'extra turn')} to come",
            skipped and f"skips {counted(skipped, 'turn')}",
        ]
        return [tag("span.flag.pending", words) for words in flags if words]

    def _score(self, player: str) -> Markup:
        score, goal = self.table.scores[player], self.table.goal
        if self.scene.rules.scores_rounds:
            return tag("span.tally", tag("b", str(score)), f" / {goal}")
        pips = "●" * score + "○" * (goal - score) if goal <= _PIPS_SHOWN else None
        return tag(
            "span.tally",
            tag("span.pips", pips, aria_hidden="true"),
            " ",
            tag("b", str(score)),
            f" of {goal}",
        )

    def _fan(self, player: str) -> Markup:
        held = len(self._held("hand", player)) + len(self._held("aside", player))
        last = self.scene.rules.last_card_call is not None and held == 1
        return tag(
            "div.fan",
            tag("div.backs", [card_back("tiny")] * min(held, _BACKS_SHOWN)),
            tag("span.flag.one", "1 card!") if last else tag("span.caption", counted(held, "card")),
        )

    def _known(self, player: str) -> Markup | None:
        """The cards of another player's hand that the viewer knows of."""
        known = Counter(card.name for card in self._held("hand", player) if card.name)
        chips = [
            tag(
                "span.chip",
                name,
                f" ×{copies}" if copies > 1 else None,
                data_name=name,
                data_text=getattr(self.scene.catalogue.get(name), "text", ""),
            )
            for name, copies in known.items()
        ]
        return tag("div.caption", "Known to hold ", chips) if chips else None

    def _said(self, player: str) -> Markup:
        """What a player did last, in this round."""
        done = [
            step
            for step in self.scene.this_round
            if step.player == player and (step.role in ("play", "answer") or step.kind in _SAID)
        ]
        last = [step for step in done[-2:] if step.turn == done[-1].turn]
        texts = (step.brief if step.kind == "no play" else step.text for step in last)
        words = (text.removeprefix(f"{player} ").partition(": ")[0] for text in texts)
        fresh = last and last[-1].index >= self.scene.fresh
        said = sentence("; ".join(each.rstrip(".") for each in words))
        return tag(f"p.said.{'fresh' if fresh else ''}", said)

    def _middle(self) -> Markup:
        scene, discard = self.scene, self._held("discard")
        deck = sum(len(self._held(part)) for part in DECK_PARTS)
        size = "large" if scene.rules.colours else "small"
        top = [playing_card(card, scene.catalogue, size) for card in discard[:1]]
        piles = [
            _pile(f"Deck {deck}", tag("button.stock", card_back(size), aria_label="Deck"), "deck"),
            _pile(self._discards(discard), top or tag("span.face.space.small")),
        ]
        if scene.rules.colours:
            return tag("div.between", piles, self._colour())
        pile = self._cards(Spot("pile"), "small")
        vault = self._cards(Spot("vault"), "small")
        exile = self._cards(Spot("exile"), "small")
        known = [card.name for card in takewhile(lambda card: card.name, self._held("deck top"))]
        rolls = [step for step in scene.steps if step.kind == "roll"]
        return tag(
            "div.between",
            piles,
            _pile("Being played", pile or tag("span.face.space.small"), "pile"),
            exile and _pile("Out of the game", exile),
            known
            and _pile("On top of the deck", self._cards(Spot("deck top"), "small")[: len(known)]),
            _pile("Vault", vault or tag("span.face.space.small"))
            if Spot("vault") in self.table.cards
            else None,
            (_pile("Last roll", tag("span.die", roll.brief[-1])) for roll in rolls[-1:]),
        )

    def _discards(self, discard: Sequence[TableCard]) -> Markup:
        names = Counter(card.name for card in discard)
        rows = (tag("li", name, f" ×{n}" if n > 1 else None) for name, n in names.items())
        return tag(
            "details.browse", tag("summary", f"Discard {len(discard)}"), tag("ul", rows, tabindex=0)
        )

    def _colour(self) -> Markup:
        colour, direction = (self.table.details.get(each, "") for each in ("colour", "direction"))
        return tag(
            "div.current",
            colour and tag(f"span.colour.{colour}", f"{SHAPES[colour]} {colour}"),
            tag("span.caption", f"{TURNING[direction]} {direction}"),
        )


def _pile(caption: Content, cards: Content, zone: str | None = None) -> Markup:
    return tag(
        "div.heap",
        join(tag("div.stalls", cards), tag("div.caption", caption)),
        data_key=key(zone) if zone else None,
    )
