"""A verdict as a referee would say it: a headline, and a few lines."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import inf
from weakref import WeakKeyDictionary

from uu_explore.analysis.endings import Ending
from uu_explore.cases.facts import Fact, ending
from uu_explore.cases.model import CaseQuestion
from uu_explore.cases.notes import blank_card_read
from uu_explore.cases.stakes import Stakes
from uu_explore.cases.unknown.supposing import Supposing
from uu_explore.cases.verdict import RefusedMove, Verdict, judge
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.questions import PICK_VERBS
from uu_explore.core.words import counted, listed
from uu_explore.explain.account import Account
from uu_explore.explain.headline import (
    DEPENDS,
    NO,
    YES,
    Lead,
    Reply,
    deciders_words,
    lead_of,
    possible_wins,
    reply_to,
    result_of,
)
from uu_explore.explain.telling.clauses import Happening
from uu_explore.explain.telling.deeds import EFFECT, INSTEAD, PLAY
from uu_explore.explain.telling.sentences import scores_words
from uu_explore.explain.untriggered import why_uncounted

LONGEST_HEADLINE, LONGEST_TEXT = 159, 399
"""In letters. Detail is left out to keep within these, but never what is sure to happen."""

_MOST_REASONS = 2
_MOST_CONDITIONS = 4
_MOST_NAMED = 3
_MOST_OVERTAKEN = 4
_UNKNOWN_DRAWS = (
    "The drawing goes on because the case leaves cards of the deck unknown, and those can never "
    "be played. Name a playable card under 'deck'."
)
_DESPITE_A_REFUSAL = {
    YES: "Yes, though",
    NO: "No, and",
    DEPENDS: "That depends on what is done instead:",
}
_SUMMARIES: WeakKeyDictionary[Verdict, Summary] = WeakKeyDictionary()


@dataclass(frozen=True)
class SummaryLine:
    kind: str
    """`sure` or `open` for what happens, `reason`, or `note`."""
    text: str
    rule: str = ""


@dataclass(frozen=True)
class Summary:
    headline: str
    lines: tuple[SummaryLine, ...] = ()
    decided: bool = True
    facts: Mapping[Fact, str] = field(default_factory=dict)
    says: str = ""
    """The answer to the case's question: `yes`, `no` or `depends`. Empty if there is none."""

    def facts_json(self) -> list[dict[str, str]]:
        return [{"fact": str(fact), "holds": holds} for fact, holds in self.facts.items()]

    def __str__(self) -> str:
        return " ".join([self.headline, *(line.text for line in self.lines)])


def summary_of(verdict: Verdict) -> Summary:
    if verdict not in _SUMMARIES:
        _SUMMARIES[verdict] = _summarised(verdict)
    return _SUMMARIES[verdict]


def _summarised(verdict: Verdict) -> Summary:
    stakes = verdict.stakes
    if verdict.refused:
        return _of_refusal(verdict, verdict.refused)
    if stakes.survey.endings:
        return _Writer(Account(stakes), verdict.supposing).summary()
    if stakes.covers_all:
        return Summary("Play never comes to rest: every line goes round in a loop.")
    headline = "Undecided: no way to make every move was found within the limit."
    return Summary(headline, tuple(_what_would_settle(stakes)), decided=False)


def _of_refusal(verdict: Verdict, refused: RefusedMove) -> Summary:
    reason = (SummaryLine("reason", refused.refusal.reason, refused.refusal.rule),)
    if refused.past_the_stop:
        return Summary(f"Not judged: {refused.move}.", reason, decided=False)
    if why := verdict.supposing.unsettles_refusal(refused.refusal):
        headline = f"Whether “{refused.move}” is allowed depends on the unknown cards: {why}."
        if verdict.case.question:
            headline = _on_unknown_cards(why).text
        return Summary(headline, says=DEPENDS * bool(verdict.case.question))
    case, lines = (
        verdict.case,
        (*reason, *_ending_before(verdict, refused), *_in_time(verdict, refused)),
    )
    if case.question is None:
        return Summary(f"Not allowed: {refused.move}.", lines)
    is_last = refused.index == len(case.moves) - 1
    if case.question.kind == "allowed":
        says, lead = NO, "No:" if is_last else "No, it does not come to that:"
    else:
        # A refused move is not made, so the answer is that of the moves before it.
        before = judge(replace(case, moves=case.moves[:-1]), verdict.limit)
        says = (summary_of(before).says if is_last else "") or DEPENDS
        lead = _DESPITE_A_REFUSAL[says]
    return Summary(f"{lead} “{refused.move}” is not allowed.", lines, says=says)


def _ending_before(verdict: Verdict, refused: RefusedMove) -> Iterator[SummaryLine]:
    """Who has won, if a move is refused because the game is over."""
    transcript = refused.transcript
    if refused.moment == len(transcript.answers) and not transcript.free:
        data = transcript.replay(verdict.case.start).machine.outcome()
        if data["winners"] is not None and not refused.refusal.card:
            yield SummaryLine("sure", f"Before that move, {ending(data)}.")


def _in_time(verdict: Verdict, refused: RefusedMove) -> Iterator[SummaryLine]:
    """Where a move would fit, if it is only told after picks that it must come before."""
    moves = verdict.case.moves
    late = moves[refused.index]
    for place in reversed(range(refused.index)[-_MOST_OVERTAKEN:]):
        move = moves[place]
        if move.verb not in PICK_VERBS or (move.player, move.verb) == (late.player, late.verb):
            return
        earlier = replace(verdict.case, moves=(*moves[:place], late), claims=(), question=None)
        stakes = Stakes(earlier, verdict.limit // 20, watching=False)
        if stakes.survey.endings and not stakes.extras:
            yield SummaryLine("note", f"It would be in time before “{move}”.")
            return


def _on_unknown_cards(why: str) -> Reply:
    return Reply(DEPENDS, f"That depends on the unknown cards: {why}.")


def _what_would_settle(stakes: Stakes) -> Iterator[SummaryLine]:
    survey = stakes.survey
    if question := survey.widest_question(stakes.extras) or survey.widest_question(inf):
        yield SummaryLine("note", f"It turns on this, which you can add as a move. {question}")


def _what_stands(line: Ending) -> Hashable:
    """The Stables, and the cards other than Neighs that are stopped."""
    m = line.machine
    stopped = (
        event.cards[0] for event in line.events if event.kind in ("neighed", "cancelled", "stopped")
    )
    names = frozenset(m.name(card) for card in stopped if m.faces[card].type != "neigh")
    return tuple(map(tuple, line.data["stables"].values())), names


def _without_repeats(sentences: Sequence[str]) -> list[str]:
    runs = ((text, len(list(run))) for text, run in groupby(sentences))
    return [text + f" ({times} times)" * (times > 1) for text, times in runs]


class _Writer:
    def __init__(self, account: Account, supposing: Supposing) -> None:
        self._supposing = supposing
        self._supposed = {card: Account(each) for card, each in supposing.with_instants.items()}
        catalogue = account.case.rules.catalogue()
        neighs = (each for card, each in self._supposed.items() if catalogue[card].type == "neigh")
        self._armed = next(neighs, account)
        """The account in which all who could hold a Neigh do."""
        self._account, self._teller, self._stakes = account, account.teller, account.stakes
        self._played = account.main.card if account.main else ""
        told = [each for each in account.happenings if self._is_worth_telling(each)]
        self._sure = [each for each in told if not each.conditions]
        self._open = [each for each in told if each.conditions]

    def summary(self) -> Summary:
        account, stakes = self._account, self._stakes
        lead, question = lead_of(self._armed), account.case.question
        reply = self._reply(question) if question else None
        can_end = any(map(result_of, account.lines))
        decided = bool(reply.says) if reply else stakes.winners_settled or can_end
        can_win = can_end or bool(
            question and question.kind == "can" and reply and reply.says == YES
        )
        steps = () if self._supposing.doubts_reasons else account.reasons
        reasons = [SummaryLine("reason", step.text, step.rule) for step in steps]
        if not (steps or self._supposing.doubts_reasons):
            reasons += self._counts_for_nothing()
        notes = [*self._untold_plays(), *self._unknown_cards()]
        notes += () if decided else _what_would_settle(stakes)
        # The fullest wording that is short enough. One reason matters more than the conditions.
        for in_full, most in ((True, _MOST_REASONS), (True, 1), (False, 1), (False, 0)):
            said = [*self._body(lead, in_full), *self._extras(lead), *self._ending(lead, can_win)]
            if reply:
                said.insert(0, SummaryLine("sure", reply.text))
            headline, *lines = said
            kept = reasons[-most:] if most else ()
            summary = Summary(headline.text, (*lines, *kept, *notes), decided)
            if len(str(summary)) <= LONGEST_TEXT or (not lines and most == 1):
                break
        return replace(summary, facts=self._supposing.facts(), says=reply.says if reply else "")

    def _reply(self, question: CaseQuestion) -> Reply:
        """The answer, which is no Yes or No that a real unknown card could overturn."""
        reply = reply_to(self._account, question)
        if question.kind == "allowed" or (question.kind, reply.says) == ("can", YES):
            return reply
        if why := self._supposing.unsettles(question.facts):
            return _on_unknown_cards(why)
        for card, account in self._supposed.items():
            if (other := reply_to(account, question)).says == DEPENDS:
                return other
            if other.says != reply.says:
                return _on_unknown_cards(f"one may be {card}")
        return reply

    def _counts_for_nothing(self) -> Iterator[SummaryLine]:
        """Why the Unicorn that is played does not count, if it ends as a Panda in every line."""
        account = self._account
        if not (main := account.main) or not self._stakes.covers_as_told:
            return
        player = main.into or main.player
        found = {why_uncounted(line.machine, player, main.card) for line in account.lines}
        if len(found) == 1 and (why := found.pop()):
            yield SummaryLine("reason", why, "pandas")

    def _is_worth_telling(self, happening: Happening) -> bool:
        if happening.conditions and happening.occasion.kind == INSTEAD:
            # A rescue is told by the deed that it averts, if any line has that deed.
            clauses = (c for each in self._account.happenings for mode in each.modes for c in mode)
            rescues = {it.card for clause in clauses for it in clause.saviours if it.saves}
            return bool(happening.modes) and happening.occasion.card not in rescues
        if happening.conditions and happening.occasion.kind == "roll":
            # A roll that does nothing is told only beside one that does something.
            return any(it.modes for it in self._account.happenings if it.occasion.kind == "roll")
        turned_up = happening.occasion.kind == "turns up" and not happening.conditions
        return bool(happening.modes) or turned_up

    def _sentence(self, text: str, kind: str = "sure") -> SummaryLine:
        return SummaryLine(kind, f"{self._teller.opening(text)}.".replace("!.", "!"))

    def _body(self, lead: Lead, in_full: bool) -> Iterator[SummaryLine]:
        """The headline for a case with no question, and what follows the main play."""
        account = self._account
        before = [each for each in self._sure if account.comes_before_main(each)]
        after = [each for each in self._sure if each not in before]
        earlier = _without_repeats([self._teller.happening(each) for each in before])
        later = _without_repeats([self._teller.happening(each, self._played) for each in after])
        conditional = list(self._conditional(in_full))
        headline = lead.text or (later.pop(0) if later else self._without_sure_deeds())
        if lead.text and account.main and later:
            first = after[0].occasion
            own = first.kind in (PLAY, EFFECT, "accepts") and first.card in (self._played, "")
            if lead.plain and own and len(headline + later[0]) + 3 <= LONGEST_HEADLINE:
                headline += f": {later.pop(0)}"
            elif not all(map(result_of, account.lines)):
                later[0] = f"then {later[0]}" if own else later[0]
        if earlier:
            earlier[0] = f"before that, {earlier[0]}"
        yield from map(self._sentence, (headline, *later))
        yield from (self._sentence(each, "open") for each in conditional)
        yield from map(self._sentence, earlier)

    def _without_sure_deeds(self) -> str:
        return self._rest("what happens") if self._open else "nothing happens"

    def _rest(self, subject: str) -> str:
        account = self._account
        deciders = account.deciders(lambda line: frozenset(account.record(line)))
        return f"{subject} depends on {deciders_words(account, deciders)}"

    def _conditional(self, in_full: bool) -> Iterator[str]:
        """What happens only in some lines: each in a sentence, or else all in one."""
        effects = [each for each in self._open if each.occasion.kind == EFFECT]
        others = [each for each in self._open if each not in effects]
        any_play = any(each.kind in (PLAY, "turns up") for it in others for each in it.conditions)
        if any_play or len(others) > _MOST_CONDITIONS or (others and not in_full):
            if self._sure or self._account.main:
                yield self._rest("the rest")
            return
        in_full = in_full and len(self._open) <= _MOST_CONDITIONS
        for each in self._open if in_full else others:
            yield self._teller.happening(each)
        if effects and not in_full:
            names = list(dict.fromkeys(each.occasion.card for each in effects))
            if len(names) > _MOST_NAMED + 1:
                names[_MOST_NAMED:] = ["other cards"]
            yield f"that can set off {listed(names)}"

    def _extras(self, lead: Lead) -> Iterator[SummaryLine]:
        """The extra plays that the headline leaves out, and the wins that extra plays allow."""
        account, catalogue = self._armed, self._teller.catalogue
        named = {(each.move.card, each.kind) for each in lead.upsets}
        extras = [x for x, _ in account.with_one_more if (x.move.card, x.kind) not in named]
        if any(each.kind != "response" for each in extras):
            second = next(each for each in extras if each.kind != "response")
            yield self._sentence(f"{second.move.player} may then play a second card", "open")
        responses = [each for each in extras if each.kind == "response"]
        kinds = {each: catalogue[each.move.card or ""].type == "neigh" for each in responses}
        if instants := [each for each in responses if not kinds[each]]:
            who = self._teller.any_of({each.move.player for each in instants})
            cards = listed(sorted({each.move.card or "" for each in instants}), "or")
            yield self._sentence(f"{who} could change that with {cards}", "open")
        elif (
            responses
            and not lead.upsets
            and (neighs := set(responses) & set(account.upsets(_what_stands)))
        ):
            who = self._teller.any_of({each.move.player for each in neighs})
            yield self._sentence(f"{who} could change that with a Neigh", "open")
        usual = set(map(result_of, account.lines))
        lines = [line for line in account.stakes.survey.endings if result_of(line) not in usual]
        if wins := possible_wins(account, lines):
            yield self._sentence(f"with a further play, {wins}", "open")

    def _ending(self, lead: Lead, can_win: bool) -> Iterator[SummaryLine]:
        """The scores, whose turn it is, and that nobody wins."""
        account, stakes = self._account, self._stakes
        rules, table = account.case.rules, account.case.start.table_now()
        outcomes = [line.data for line in account.lines]
        scores = {each: {it[rules.score.key][each] for it in outcomes} for each in table.players}
        changed = [
            (player, min(now))
            for player, now in scores.items()
            if len(now) == 1 and now != {table.scores[player]} and stakes.covers_as_told
        ]
        if 0 < len(changed) <= _MOST_NAMED:
            yield self._sentence(f"that leaves {scores_words(changed, rules.score.noun)}")
        if not rules.turns_have_phases:
            yield from self._course_of_play(outcomes)
        if not stakes.winners_settled:
            told = (
                "others may have a way to win too"
                if can_win
                else "whether anyone can win is not settled"
            )
            yield self._sentence(told, "note")
        elif any(map(result_of, stakes.survey.endings)) or rules.scores_rounds:
            return
        elif lead.text or self._sure or self._open:
            for_good = (stakes.covers_all or not stakes.outlook.may_end) and not (
                self._supposing.could_change([Fact("game goes on")], truth=False)
            )
            yield self._sentence("nobody wins" if for_good else "as told, nobody wins")

    def _course_of_play(self, outcomes: Sequence[Mapping[str, object]]) -> Iterator[SummaryLine]:
        first, details = outcomes[0], self._account.case.start.table_now().details
        sure = {
            key
            for key in ("direction", "next")
            if all(each[key] == first[key] for each in outcomes)
        }
        told = []
        if "direction" in sure and first["direction"] != details["direction"]:
            told.append(f"play now goes {first['direction']}")
        if "next" in sure and isinstance(coming := first["next"], Mapping):
            told.append(f"{coming['player']} is next")
        if told and self._stakes.covers_as_told:
            yield self._sentence(", and ".join(told))

    def _untold_plays(self) -> Iterator[SummaryLine]:
        """The extra plays without which the moves cannot be made."""
        moves = [extra.move for line in self._account.lines for extra in line.extras]
        if moves:
            who = self._teller.any_of({move.player for move in moves})
            cards = listed(sorted({move.card or "a card" for move in moves}), "or")
            plays = counted(self._stakes.extras, "untold play")
            yield self._sentence(f"the moves need {plays}: {cards}, by {who}", "note")

    def _unknown_cards(self) -> Iterator[SummaryLine]:
        """What the other lines leave out by taking unknown cards to be blank."""
        catalogue, why = self._teller.catalogue, self._supposing.beyond_instants
        if cards := [card for card in self._supposed if catalogue[card].type != "neigh"]:
            yield self._sentence(f"an unknown {listed(cards, 'or')} could change that", "open")
        if why := why or blank_card_read(self._account.case, self._stakes.watch):
            yield self._sentence(f"unknown cards could change that: {why}", "note")
        else:
            yield from self._unknown_draws()

    def _unknown_draws(self) -> Iterator[SummaryLine]:
        m = self._account.case.start
        for event in (event for line in self._account.lines for event in line.events):
            if event.kind == "draws on" and m.name(event.cards[0]) == UNKNOWN:
                yield SummaryLine("note", _UNKNOWN_DRAWS)
                return
