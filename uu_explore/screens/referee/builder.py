"""A page with a case on it: the requests that change the case, and the page's HTML."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from uu_explore.cases import house
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.unknown.deck import is_real, sets_in
from uu_explore.core.errors import InputError
from uu_explore.core.files import text_of_bytes
from uu_explore.core.ruleset import OptionValue
from uu_explore.core.table import Spot
from uu_explore.render.markup import join, tag
from uu_explore.screens.referee import builder_html as forms
from uu_explore.screens.referee import ruling_html as ruling
from uu_explore.screens.referee.controls import brief, button
from uu_explore.screens.referee.editing import moves, position
from uu_explore.screens.referee.editing.draft import Draft, read_draft
from uu_explore.screens.referee.editing.following import Onward, gone_on
from uu_explore.screens.referee.editing.own_cards import with_card
from uu_explore.screens.referee.editing.play_box import typed_move
from uu_explore.screens.referee.editing.text import changed, given, reread
from uu_explore.screens.referee.following_html import game_over, go_on_button, onward_panel
from uu_explore.screens.referee.open_case import LIMITS, OpenCase
from uu_explore.screens.referee.sharing import share_button
from uu_explore.screens.screen import Download, Handler, Notice, Result, request

_UNDOS = 100
_UNDOS_KEPT = 10
_PROSE = ("title", "answer", "authority", "source", "tags", "expect")


class Builder(Handler):
    """`editing` says whether the controls are showing, as against the verdict alone."""

    def __init__(self, draft: Draft, editing: bool = False) -> None:
        self.open_case = OpenCase(draft)
        self.editing = editing
        self.earlier: list[Draft] = []
        """What Undo goes back through, the latest last."""
        self._player = ""
        """Who the user has said plays next."""
        self._mistake: tuple[str, InputError] | None = None
        """Text that is no case, kept as it was entered."""

    @property
    def case(self) -> CaseFile:
        return self.open_case.case

    @property
    def _draft(self) -> Draft:
        """The draft to change. There is none while the text has a mistake."""
        if self._mistake:
            raise InputError("mend the case's text first, or go back to the last good text.")
        return self.open_case.draft

    @property
    def has_verdict(self) -> bool:
        if self.open_case.draft.ended:
            return False
        empty = self.editing and not self.case.moves and not self.case.claims
        return not self._mistake and not (empty and self.open_case.offers.opening)

    @property
    def shared_text(self) -> str:
        """What Copy and Download give. Text with a mistake is given as it was typed."""
        return self._mistake[0] if self._mistake else self.open_case.shared_text

    def undo_into(self, other: Builder) -> None:
        """Let Undo lead back to the case of `other`, and on through its changes."""
        self.earlier = [*other.earlier, other.open_case.draft, *self.earlier][-_UNDOS:]

    def follow_house_rules(self) -> None:
        """Judge the case again, if house rules that bear on it have been saved or forgotten."""
        with suppress(InputError):  # the next change to the case reports a damaged file
            draft = _under_todays_house_rules(self.open_case.draft)
            if draft.case.house != self.case.house:
                self.open_case = OpenCase(draft)

    def data(self) -> dict[str, Any]:
        """Plain JSON for `from_data`."""
        drafts = [*self.earlier[-_UNDOS_KEPT:], self.open_case.draft]
        return {
            "drafts": [draft.data() for draft in drafts],
            "editing": self.editing,
            "limit": self.open_case.limit,
            "mistake": self._mistake and self._mistake[0],
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Builder:
        *earlier, draft = map(read_draft, data["drafts"])
        builder = cls(draft, bool(data["editing"]))
        builder.earlier = earlier
        if data.get("limit") in LIMITS:
            builder.open_case = OpenCase(draft, data["limit"])
        if data["mistake"] is not None:
            builder.text(str(data["mistake"]))
        return builder

    def delegates(self) -> Iterable[Handler | None]:
        return [None if self._mistake else self.open_case]

    def _show(self, draft: Draft) -> None:
        self.open_case, self._player, self._mistake = OpenCase(draft), "", None

    def _replace(self, draft: Draft) -> None:
        """Show another draft, as one step of Undo."""
        self.earlier = [*self.earlier, self.open_case.draft][-_UNDOS:]
        self._show(draft)

    def change(self, new: Draft | CaseFile) -> None:
        old = self._draft
        draft = new if isinstance(new, Draft) else old.with_case(new)
        if draft.case.text != old.case.text:
            self._replace(replace(draft, altered=True))

    @request()
    def add(self, zone: str, player: str | None, typed: str) -> None:
        self.change(position.add_cards(self.case, Spot(zone, player), typed))

    @request()
    def remove(self, zone: str, player: str | None, card: str, copies: int) -> None:
        self.change(position.remove_cards(self.case, Spot(zone, player), card, copies))

    @request()
    def game(self, game: str) -> Result:
        case, lost = position.with_game(self.case, game)
        self.change(case)
        return Notice(f"{lost} Undo brings back what you had.", "warn") if lost else None

    @request()
    def base(self, base: str) -> None:
        self.change(position.with_base(self.case, base))

    def add_own_card(self, typed: OwnSet) -> None:
        self.change(with_card(self.case, typed))

    @request()
    def add_player(self) -> None:
        self.change(position.add_player(self.case))

    @request()
    def remove_player(self, player: str) -> None:
        self.change(position.remove_player(self.case, player))

    @request()
    def rename(self, player: str, typed: str) -> None:
        self.change(position.rename_player(self.case, player, typed.strip()))

    @request()
    def unknowns(self, kind: str) -> None:
        if (real := kind == "real") != is_real(self.case.position) or not real:
            self.change(position.with_unknowns(self.case, real))

    @request()
    def expansion(self, name: str) -> None:
        """Put an expansion in the real deck, or take it out."""
        before = sets_in(self.case.position)
        case = position.with_unknowns(self.case, True, sorted({*before} ^ {name}))
        if sets_in(case.position) == before:
            raise InputError("the case names a card of that expansion, so it is in the deck.")
        self.change(case)

    @request()
    def score(self, player: str, typed: str) -> None:
        self.change(position.with_score(self.case, player, typed.strip()))

    @request()
    def phase(self, phase: str) -> None:
        self.change(position.with_phase(self.case, phase))

    @request()
    def option(self, name: str, typed: str) -> None:
        case = position.with_option(self.case, name, typed.strip())
        self.change(self._draft.with_case(case).choosing(name))

    @request()
    def set_key(self, key: str, value: str) -> None:
        self.change(changed(self.case, {key: value}))

    @request()
    def question(self, typed: str) -> None:
        """The position stays as it is, so its title and claims are not made stale."""
        case = changed(self.case, {"question": typed.strip() or None})
        if case.text != self._draft.case.text:
            self._replace(self._draft.with_case(case))

    @request()
    def player(self, player: str) -> None:
        self._player = player

    @request()
    def play(self, typed: str) -> None:
        move = typed_move(self.case, self.open_case.offers, typed, self._player)
        self.change(moves.add_move(self._draft, move))

    @request(by_place=True)
    def move(self, offered: str) -> None:
        self.change(moves.add_move(self._draft, moves.read_move(self.case, offered)))

    @request(by_place=True)
    def tell(self, place: int, offered: str) -> None:
        """Add a move that was left out before the one at `place`."""
        self.change(moves.add_move(self._draft, moves.read_move(self.case, offered), place))

    def go_on(self, trusting: bool) -> Notice:
        draft, words = gone_on(self._draft, trusting)
        self._replace(draft)
        return Notice(words)

    @request(by_place=True)
    def remove_move(self, place: int) -> None:
        self.change(moves.remove_move(self._draft, place))

    @request(by_place=True)
    def into(self, place: int, player: str) -> None:
        self.change(moves.played_into(self.case, place, player))

    @request()
    def remove_prose(self) -> None:
        self.change(changed(self.case, dict.fromkeys(_PROSE)))

    @request()
    def undo(self) -> None:
        if self.earlier:
            self._show(_under_todays_house_rules(self.earlier[-1]))
            self.earlier.pop()

    @request()
    def text(self, text: str) -> None:
        old = self.open_case.draft
        try:
            case = reread(old.case, text)
        except InputError as problem:
            self._mistake = text, problem
            return
        typed = (name for name, v in case.options.items() if old.case.options.get(name) != v)
        altered = self.open_case.prose_is_stale and _prose(case) == _prose(old.case)
        self._replace(replace(old.with_case(case).choosing(*typed), altered=altered))

    @request()
    def discard_text(self) -> None:
        self._mistake = None

    @request()
    def upload(self, name: str, in_base64: str) -> None:
        text = text_of_bytes(base64.b64decode(in_base64), name)
        try:
            self._replace(Draft(parse_case(text)))
        except InputError as problem:
            self._mistake = text, problem

    @request(changes=False)
    def download(self, extension: str) -> Download:
        text = self.shared_text if extension == "yaml" else self.open_case.export(extension)
        return Download(self.open_case.file_name(extension), text)

    @request(by_place=True)
    def search_on(self) -> None:
        old = self.open_case
        self.open_case = OpenCase(old.draft, old.next_limit or old.limit)

    @request(by_place=True)
    def adopt_reading(self, option: str, value: str) -> Notice:
        rules, reading = self.case.rules, self.open_case.reading(option, value)
        house.save_rules(rules.id, {option: None if reading.usual else reading.value})
        case = position.with_option(self.case, option, "")
        if (retold := reading.verdict.case.moves) != case.moves:
            case = moves.with_moves(case, retold)
        self._replace(replace(self._draft.with_case(case), altered=True))
        setting = f"{option}: {value or 'not set'}"
        return Notice(f"Saved. Your own cases and games of {rules.title} now use {setting}.")

    @request()
    def save_house(self) -> Notice:
        options = self._chosen_options()
        house.save_rules(self.case.rules.id, options)
        return Notice(f"Saved for your own cases and games: {house.settings(options)}.")

    @request()
    def forget_house(self) -> Notice:
        house.forget_rules(self.case.rules.id)
        self.follow_house_rules()
        return Notice(f"The house rules for {self.case.rules.title} are forgotten.")

    def _chosen_options(self) -> house.Options:
        chosen = self.open_case.draft.chosen
        box: dict[str, OptionValue] = (
            {house.BASE: self.case.rules.base} if given(self.case, house.BASE) else {}
        )
        return box | {name: value for name, value in self.case.options.items() if name in chosen}

    def html(self) -> Markup:
        title = self.open_case.judged.title
        return tag(
            "div.ref-case" + ".ref-building" * self.editing,
            tag("div.ref-title", title and tag("h3", title)),
            tag("div.ref-left", self._controls() if self.editing else None),
            tag("div.ref-right", self._ruling()),
            tag("div.ref-more", self._options_and_text() if self.editing else None),
        )

    def _controls(self) -> Markup:
        return tag(
            "div",
            forms.table_form(self.case),
            forms.moves_form(self.case, self._player or self.open_case.offers.player),
            tag(
                "div.ref-line",
                button("", "↶ Undo", "undo", disabled=None if self.earlier else ""),
                button("", "Start again", "clear"),
            ),
            inert="" if self._mistake else None,
        )

    def _options_and_text(self) -> Markup:
        try:
            saved = house.saved_rules().get(self.case.rules.id, {})
        except InputError:
            saved = {}  # the next change to the case reports the damaged file
        text, mistake = self._mistake or (self.case.text, None)
        options = forms.options_form(self.case, saved, self._chosen_options())
        return join(options, forms.text_form(text, mistake))

    def _ruling(self) -> Markup:
        open_case = self.open_case
        if self._mistake:
            return ruling.waiting("The case's text has a mistake, so there is no verdict yet.")
        if ended := open_case.draft.ended:
            return game_over(ended)
        if self.has_verdict:
            verdict = ruling.verdict_panel(open_case.verdict, open_case.next_limit)
        else:
            verdict = ruling.waiting("Name the card that was played, and the verdict comes here.")
        share = share_button() if self.has_verdict else None
        if self.editing:
            offers = join(tag("p.ref-line", share) if share else None, self._what_next())
        else:
            ready = (
                self.case.moves and not open_case.verdict.refused and open_case.onward == Onward()
            )
            go_on = go_on_button() if ready else None
            change = button("", brief("Change", " the cards or the moves"), "edit")
            offers = tag("p.ref-line.ref-ways", change, share, go_on)
        detailed = self.has_verdict and open_case.stepper
        return join(
            tag("h4", "3. The verdict") if self.editing else None,
            tag("div", verdict, ruling.stale_prose_note() if open_case.prose_is_stale else None),
            tag("div", offers),
            tag("div.ref-details", open_case.details_html() if detailed else None),
        )

    def _what_next(self) -> Markup:
        """The way to go on, and the moves that could come next, with none offered twice."""
        offers = self.open_case.offers
        onward = None if self.open_case.verdict.refused else self.open_case.onward
        if onward and onward.untold and (asked := onward.untold.question):
            others = tuple(each for each in offers.questions if each.text != asked.text)
            offers = replace(offers, questions=others)
        return join(
            tag("div", onward_panel(self.case, onward) if onward else None),
            ruling.offers_panel(self.case, offers),
        )


def _under_todays_house_rules(draft: Draft) -> Draft:
    """House rules may have been saved or forgotten since the draft's case was read."""
    return draft.with_case(parse_case(draft.case.text, draft.case.file))


def _prose(case: CaseFile) -> tuple[object, ...]:
    return case.title, case.answer, [str(claim) for claim in case.claims]
