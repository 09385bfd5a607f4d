"""The referee's screen: its pages, and the way back through those that were visited."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any

from markupsafe import Markup

from uu_explore.api.case import Case, judged_case
from uu_explore.cases.custom_cards.sets import own_of
from uu_explore.cases.house import house_file
from uu_explore.cases.library import rulings
from uu_explore.cases.lookup import find_card, find_rule
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import read_case_file
from uu_explore.cases.saving.link_format import is_link
from uu_explore.cases.saving.links import linked_case
from uu_explore.core.errors import InputError
from uu_explore.core.words import sentence
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.interactions.card_page import card_page
from uu_explore.render.answer import verdict_answer
from uu_explore.render.markup import join, tag, themed
from uu_explore.screens.referee import library_html as library
from uu_explore.screens.referee.ask_html import front_page
from uu_explore.screens.referee.asked import Asked, Query, Ways
from uu_explore.screens.referee.builder import Builder
from uu_explore.screens.referee.card_form import OFFER, CardForm
from uu_explore.screens.referee.case_pages import CasePages
from uu_explore.screens.referee.editing.completion import UnknownCardError, completions
from uu_explore.screens.referee.editing.draft import Draft
from uu_explore.screens.referee.editing.play_box import move_completions
from uu_explore.screens.referee.sharing import caution_for, share_sheet
from uu_explore.screens.referee.shelf import Shelf
from uu_explore.screens.referee.trail import Page, Trail, place_of, read_page
from uu_explore.screens.screen import (
    Drawing,
    Handler,
    Kept,
    Notice,
    Result,
    Screen,
    Traits,
    request,
)

FORMAT = 1

_UNREADABLE = (InputError, LookupError, TypeError, ValueError, AttributeError)
"""What stored state can raise, when it is damaged or comes from some other program."""


class RefereeScreen(Screen):
    """Each case that is opened has a page of its own, so looking one up disturbs no other.

    `play_on` is given each case that is to be played on at the table.
    """

    kind = "referee"

    def __init__(self, play_on: Callable[[Case], Result]) -> None:
        self._play_on = play_on
        self._key = "referee"
        self.merges_kept = True  # until the page has used it, since code may have shown a case
        self._trail = Trail()
        self._cases = CasePages({})
        self._narrowing = ""
        self._last_asked: Asked | None = None
        self.shelf = Shelf()
        self._form: CardForm | None = None
        self._share_sheet = ""
        """Drawn only in answer to the request for it."""

    @property
    def builder(self) -> Builder | None:
        """The case that was last on the screen."""
        return self._cases.latest

    @property
    def own_table(self) -> Builder | None:
        return self._cases.own_table

    @property
    def _showing(self) -> Builder | None:
        return self.builder if self._trail.page[0] == "case" else None

    def show(self, case: CaseFile) -> None:
        """Open a case that code has given, as the user's own table."""
        if self.builder is None:
            # Each cell of a notebook then gets back its own work.
            self._key = f"referee:{sha256(case.text.encode(errors='replace')).hexdigest()[:12]}"
        self.look_up(case)
        self._make_own()

    def take_up(self, case: CaseFile) -> None:
        """Make a case the user's own table, and stay on this page."""
        self._cases.add_as_own(Builder(Draft(case), editing=True))

    def look_up(self, case: CaseFile) -> Builder:
        """Open a case at its verdict, on a new page."""
        self._add(builder := Builder(Draft(case)))
        return builder

    def _build(self, case: CaseFile) -> None:
        self.look_up(case)
        self.edit()

    def _add(self, builder: Builder) -> None:
        number = self._cases.add(builder)
        self._visit(("case", number))
        if old := self._cases.drop_spare(keep=number):
            self._trail.forget(("case", old))

    def _make_own(self) -> None:
        self._cases.make_own(self._trail.page[1])

    def _visit(self, page: Page) -> None:
        self._trail.visit(page)
        self._arrive()

    def _arrive(self) -> None:
        self._form = None
        kind, number, *_ = self._trail.page
        if kind == "case":
            self._cases.visit(number)

    def delegates(self) -> Iterable[Handler | None]:
        return [self.shelf, self._form, self._showing, self._asked_on(self._trail.latest("ask"))]

    def parts(self) -> Mapping[str, Handler | None]:
        return {"stepper": self._showing and self._showing.open_case.stepper}

    def find(self, words: Sequence[Any]) -> tuple[Callable[[], Result], Traits] | None:
        self.merges_kept, self._share_sheet = False, ""
        found = super().find(words)
        if found is None:
            return None
        return partial(_in_the_builders_words, partial(self._with_shelf, found[0]), words), found[1]

    def _with_shelf(self, serve: Callable[[], Result]) -> Result:
        """Serve a request. If it names a card of the user's that the case lacks, add that."""
        try:
            return serve()
        except UnknownCardError as problem:
            builder = self._showing
            if not (builder and (stocked := self.shelf.stocked(builder.case, problem.name))):
                raise
        builder.change(stocked)
        return serve()

    @request()
    def tab(self, name: str) -> None:
        if name != "case":
            self._visit(self._trail.latest(name))
            return
        if self.own_table:
            self._visit(("case", self._cases.own))
        else:
            self.look_up(self.shelf.new_case(self._trail.latest("ask")[1] or DEFAULT_GAME))
        self.edit()

    @request()
    def edit(self) -> None:
        if builder := self._showing:
            builder.editing = True
            self._make_own()

    @request(by_place=True)
    def go_on(self, trusting: bool) -> Result:
        """A case that is followed on from its verdict becomes the user's own table."""
        notice = self._showing.go_on(trusting) if self._showing else None
        self.edit()
        return notice

    @request()
    def base(self, base: str) -> None:
        """The box of the case on the screen, which is then taken to be the user's."""
        if self._showing:
            self._showing.base(base)
            self.shelf.box(base)

    @request()
    def clear(self) -> None:
        if builder := self._showing:
            rules = builder.case.rules
            builder.change(Draft(self.shelf.new_case(rules.id, base=rules.base)))

    @request()
    def opt_out(self) -> None:
        self.shelf.opt_in, self._narrowing = False, ""

    @request()
    def type_card(self, name: str, *then: Any) -> None:
        self._form = CardForm(name, then)

    @request()
    def shut_card_form(self) -> None:
        self._form = None

    @request(by_place=True)
    def use_card(self) -> Result:
        """Put the card that was typed in the user's own case, and go on with what needed it."""
        form = self._form
        if form is None or form.cards is None:
            return None
        if self._showing is None:
            self.tab("case")
        assert self._showing
        if not self._showing.case.rules.takes_own_cards:
            self._showing.game(DEFAULT_GAME)
        self._showing.add_own_card(form.cards)
        self.shelf.keep(form.cards)
        self._form, name = None, form.cards.faces[0].name
        if (words := form.then(name)) and (found := self.find(words)):
            return found[0]()
        return Notice(f"{name} can now be named like any other card, here and under Ask.")

    @request()
    def page(self, kind: str, name: str) -> None:
        """Open the page of a `card` or a `rule`."""
        self._visit((kind, name))

    @request()
    def back(self) -> None:
        self._trail.back()
        self._arrive()

    @request()
    def go_to(self, place: str) -> Result:
        page = read_page(place)
        if page is None or not self._exists(page):
            return Notice("That page is no longer kept.", "warn")
        self._trail.return_to(page)
        self._arrive()
        return None

    def _exists(self, page: Page) -> bool:
        return page[0] != "case" or page[1] in self._cases.builders

    @request()
    def ask(self, question: str) -> Result:
        return self.ask_in(self._trail.latest("ask")[1], question)

    @request()
    def ask_in(self, game: str, question: str) -> Result:
        if is_link(question):
            return self.open_link(question)
        self.shelf.hear(question)
        if asked := self._asked_on(("ask", game, question)):
            asked.html()  # a question that is refused gets no page
        self._visit(("ask", game, question))
        return None

    @request()
    def open_link(self, link: str) -> Result:
        """A link that is opened again, as on a reload, goes back to its page."""
        case = linked_case(link)
        if number := self._cases.reading(case):
            self._visit(("case", number))
        else:
            self.look_up(case)
        return caution_for(case)

    @request(changes=False)
    def share(self) -> None:
        if self._showing and self._showing.has_verdict:
            self._share(self._showing.open_case.judged)

    def _share(self, case: CaseFile) -> None:
        self._share_sheet = str(share_sheet(case))

    def _asked_on(self, page: Page) -> Asked | None:
        _, game, question = page
        if not question.strip():
            return None
        rules, table = ruleset(game or DEFAULT_GAME), self.own_table
        own = self.shelf.added_to(own_of(table.case.rules) if table else ())
        base = self.shelf.base if rules.bases else ""
        query = Query(question, game, own if rules.takes_own_cards else (), base, self.shelf.opt_in)
        if self._last_asked is None or self._last_asked.query != query:
            ways = Ways(self.look_up, self._build, self._share)
            self._last_asked = Asked(query, self.shelf, ways)
        return self._last_asked

    @request()
    def browse(self, game: str, kind: str) -> None:
        self._visit(("browse", game, kind))

    @request()
    def browse_in(self, kind: str, game: str) -> None:
        self.browse(game, kind)

    @request(changes=False)
    def narrow(self, text: str) -> None:
        """Remember the text. The page's script narrows the list by itself."""
        self._narrowing = text
        self.shelf.hear(text)

    @request()
    def ruling(self, ruling: str) -> None:
        self.look_up(read_case_file(rulings()[ruling]))

    @request()
    def play_on(self) -> Result:
        if self._showing is None:
            return None
        open_case = self._showing.open_case
        return self._play_on(judged_case(open_case.verdict, open_case.limit))

    def draw(self) -> Drawing:
        page, builder = self._trail.page, self._showing
        # The script keeps one element for each of these, with its folds and its typed text.
        key = page[0] if page[0] in ("ask", "browse") else "/".join(page)
        tab = "" if builder and not builder.editing else page[0]
        html = builder.html() if builder else self._library_html(page)
        is_first = page[0] == "ask" and not page[2].strip() and not self._trail.can_go_back
        drawing: Drawing = {
            "place": place_of(page),
            "page": key,
            "navigation": "" if is_first else str(library.navigation(tab, self._trail.can_go_back)),
            "html": str(join(tag("div", self._form.html() if self._form else None), html)),
            "narrowing": self._narrowing,
            "share_sheet": self._share_sheet,
        }
        if builder is None:
            return drawing
        open_case, editing = builder.open_case, builder.editing
        stepper = open_case.stepper if builder.has_verdict else None
        return drawing | {
            "unfinished": builder.has_verdict and stepper is None,
            "stepper": stepper and stepper.draw(),
            "cards": completions(builder.case.rules, self.shelf.sets_for(builder.case))
            if editing
            else [],
            "moves": move_completions(builder.case, open_case.offers) if editing else [],
            "shared_text": builder.shared_text if editing else "",
        }

    def _library_html(self, page: Page) -> Markup:
        try:
            match page:
                case ("ask", game, _):
                    asked = self._asked_on(page)
                    return asked.html() if asked else front_page(game, self.shelf.base)
                case ("browse", game, kind):
                    return library.browse_page(self.shelf.index(), kind, self.shelf.rules(game))
                case ("rule", rule):
                    return library.rule_view(find_rule(rule), self.shelf.index().entries)
            # A case has its own printings, and may bring cards that go when it does.
            rules = self.builder and self.builder.case.rules
            card = rules.catalogue().get(page[1]) if rules else None
            if rules and card:
                is_own = card.set in (own.id for own in own_of(rules))
                if is_own or self._trail.setting == "case":
                    return library.card_view(card_page(card, rules))
            return library.card_view(card_page(*find_card(page[1], base=self.shelf.base or None)))
        except InputError as problem:
            return tag("p", sentence(problem.cause))

    def still(self) -> Markup:
        advice = tag("p.quiet", "Run this cell to ask the referee, browse, or set up a table.")
        if self.builder is None:
            return themed(advice)
        verdict = self.builder.open_case.verdict
        heading = tag("h3", verdict.case.title or "What happens?")
        return themed(join(heading, verdict_answer(verdict).html(), advice))

    def kept(self) -> Kept:
        state = {
            "format": FORMAT,
            "pages": [place_of(page) for page in self._trail.pages],
            "cases": [[number, each.data()] for number, each in self._cases.builders.items()],
            "own": self._cases.own,
            "narrowing": self._narrowing,
            **self.shelf.data(),
        }
        return Kept(self._key, state)

    def restore(self, state: Any) -> Result:
        """A case that code has opened stays on the screen, and Back leads to the earlier work."""
        self.merges_kept = False
        builders: dict[str, Builder] = {}
        try:
            if state["format"] != FORMAT:
                return None
            pages = [read_page(place) for place in state["pages"]]
            cases, own, narrowing = dict(state["cases"]), str(state["own"]), str(state["narrowing"])
            self.shelf.restore(state)
        except _UNREADABLE:
            return None
        for number, data in cases.items():
            with suppress(*_UNREADABLE):
                builders[str(int(number))] = Builder.from_data(data)
        given, lost_a_case = self.builder, len(builders) < len(cases)
        self._cases, self._narrowing = CasePages(builders, own), narrowing
        self._trail = Trail([page for page in pages if page and self._exists(page)])
        self._arrive()
        if given and not (self._showing and self._showing.case.text == given.case.text):
            self._add(given)
            self._make_own()
        if lost_a_case:
            return Notice("A case from your last visit could not be opened again.", "warn")
        return None


def _in_the_builders_words(serve: Callable[[], Result], words: Sequence[Any]) -> Result:
    """Serve a request. A name that no card has leads on to typing the card in."""
    try:
        return serve()
    except UnknownCardError as problem:
        return Notice(sentence(problem.cause), "bad", (OFFER, ["type_card", problem.name, *words]))
    except InputError as problem:
        # A line number would point into text that the builder wrote and then threw away.
        if problem.line and problem.file != str(house_file()):
            raise InputError(problem.cause) from None
        raise
