"""The chances over time, as a strip of SVG for each player.

Only the curve is stretched to the page's width, so the text keeps its size on a phone.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from uu_explore.analysis.review.moments import Moment
from uu_explore.analysis.review.reviewer import COSTLY, Reviewer
from uu_explore.render.markup import Content, join, printable, tag
from uu_explore.render.review.words import Item

_RADIUS = 9
_MARK_GAP = 6.5
"""In hundredths of the width: enough to keep two marks apart on a phone."""
_TICK_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_MOST_TICKS = 6


class Chart:
    """Across is the turn, and a turn's decisions share its width. `items` get their marks."""

    def __init__(self, review: Reviewer, items: Sequence[Item]) -> None:
        self._review = review
        self._items = items
        moments = review.moments
        self._first = moments[0].line.machine.turn
        self._turns = moments[-1].line.machine.turn + 1 - self._first
        self._height = 104 if len(review.line.machine.players) <= 3 else 68
        self._x: dict[Moment, float] = {}
        for turn, group in groupby(moments, lambda moment: moment.line.machine.turn):
            within = list(group)
            self._x |= {m: self._across(turn + at / len(within)) for at, m in enumerate(within)}
        self._ends = dict(zip(moments, [*list(self._x.values())[1:], 100.0], strict=True))

    def html(self) -> Markup:
        m = self._review.line.machine
        strips = (
            [
                tag("p.strip-name", tag("b", player), ", who won" * (seat in (m.winners or ()))),
                self._strip(seat),
            ]
            for seat, player in enumerate(m.players)
        )
        return tag("div.chances", strips, self._axis())

    def _across(self, turn: float) -> float:
        return round(100 * (turn - self._first) / self._turns, 2)

    def _points(self, seat: int) -> Iterator[tuple[float, float]]:
        review = self._review
        for moment in review.moments:
            yield self._x[moment], review.before[moment][seat]
            if moment.results or moment is review.moments[-1]:
                yield self._ends[moment], review.after(moment)[seat]

    def _strip(self, seat: int) -> Markup:
        points = list(self._points(seat))
        curve = " ".join(f"{x:g},{100 - 100 * chance:.0f}" for x, chance in points)
        chances = [chance for _, chance in points]
        label = (
            f"{printable(self._review.line.machine.players[seat])}'s chance starts at "
            f"{chances[0]:.0%}, ranges from {min(chances):.0%} to {max(chances):.0%}, and ends at "
            f"{chances[-1]:.0%}."
        )
        rounds = [self._ends[m] for m in self._review.moments[:-1] if m.results]
        own = [item for item in self._items if item.seat == seat]
        return tag(
            "svg.strip",
            tag("rect.field-of-play", width="100%", height="100%"),
            tag(
                "svg",
                tag("polygon.area", points=f"0,100 {curve} 100,100"),
                tag("polyline.curve", points=curve),
                viewBox="0 0 100 100",
                preserveAspectRatio="none",
            ),
            tag("line.half", x2="100%", y1="50%", y2="50%"),
            (tag("line.round-end", x1=f"{x}%", x2=f"{x}%", y2="100%") for x in rounds),
            (
                tag("text.scale", words, x=-4, y=y, text_anchor="end")
                for words, y in (("100%", 10), ("50%", self._height // 2 + 4), ("0", self._height))
            ),
            self._marks([item for item in own if item.kind == COSTLY], _RADIUS + 2),
            self._marks([item for item in own if item.kind != COSTLY], self._height - _RADIUS - 2),
            width="100%",
            height=self._height,
            role="img",
            aria_label=label,
        )

    def _marks(self, items: Sequence[Item], y: int) -> Content:
        """A row of marks, moved apart if need be, each with a stem to its place on the curve."""
        items = sorted(items, key=lambda item: self._x[item.moment])
        stems, discs, x = [], [], -_MARK_GAP / 2
        for place, item in enumerate(items):
            moment = item.moment
            at = (self._x[moment] + self._ends[moment]) / 2
            chance = (
                self._review.before[moment][item.seat] + self._review.after(moment)[item.seat]
            ) / 2
            room = 100 - _MARK_GAP * (len(items) - place - 0.5)
            x = min(max(at, x + _MARK_GAP), room)
            here = f"{x:.1f}%"
            stems.append(tag("line.stem", x1=here, y1=y, x2=f"{at:.1f}%", y2=f"{1 - chance:.0%}"))
            circle = tag("circle", cx=here, cy=y, r=_RADIUS)
            words = tag("text", item.mark, x=here, y=y + 4, text_anchor="middle")
            discs.append(tag(f"g.disc.by-{item.kind}", circle, words))
        return join(stems, discs)

    def _axis(self) -> Markup:
        step = next((s for s in _TICK_STEPS if self._turns <= s * _MOST_TICKS), self._turns)
        turns = [t for t in range(self._first, self._first + self._turns) if t % step == 0]
        ticks = (
            tag(
                "text.scale",
                str(turn),
                x=f"{self._across(turn + 0.5)}%",
                y=14,
                text_anchor="middle",
            )
            for turn in turns
        )
        title = tag("text.scale", "turn", x=-12, y=14, text_anchor="end")
        return tag("svg.strip", title, ticks, width="100%", height=20, aria_hidden="true")
