"""The first sentence of a verdict, which answers the case's question or else the likely one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from uu_explore.analysis.endings import Ending, Extra
from uu_explore.cases.facts import Fact, all_hold, ending
from uu_explore.cases.model import CaseQuestion
from uu_explore.cases.notes import rests_on_blank_hands
from uu_explore.cases.zones import zone_name
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, listed
from uu_explore.explain.account import Account, Deciders

YES, NO, DEPENDS = "yes", "no", "depends"

_CHANCES = {"roll": "the roll", "top card": "the cards drawn", "pull": "the card pulled"}
_LONGEST_FACTS = 90


class Reply(NamedTuple):
    """The answer to a case's question."""

    says: str
    """`yes`, `no` or `depends`; empty if the search could not tell."""
    text: str


class Lead(NamedTuple):
    """What becomes of the main play, and who wins. It has no full stop."""

    text: str
    upsets: tuple[Extra, ...] = ()
    """The extra plays that it names as able to change that."""
    plain: bool = False
    """Whether it only says that the card goes ahead, so that its effect can follow a colon."""


def result_of(line: Ending) -> str:
    """`Ada wins`, `Bo wins the round`, `everyone loses`; or nothing."""
    if line.data["winners"] is not None:
        return ending(line.data) + " the game" * bool(line.data.get("round_winner"))
    return f"{winner} wins the round" if (winner := line.data.get("round_winner")) else ""


def lead_of(account: Account) -> Lead:
    """Empty if there is no main play, and the game goes on."""
    results = set(map(result_of, account.lines))
    sure = results.pop() if len(results) == 1 and account.stakes.covers_as_told else ""
    fate, goes_ahead = _fate(account)
    told = f"{fate}, and {sure}" if fate and sure else fate or sure
    upsets = account.upsets(lambda line: (bool(account.stop_in(line)), sure and result_of(line)))
    if upsets and told:
        comma = "," if sure or not goes_ahead else ""
        told += f"{comma} unless {stepping_in(account, upsets)}"
    if not sure and (possible := possible_wins(account, account.lines)):
        deciders = account.deciders(result_of)
        if deciders.chances or deciders.players - {account.case.position.turn}:
            # In lines that were not followed, other players may have a say.
            unnamed = not account.stakes.covers_as_told
            possible += f", depending on {deciders_words(account, deciders, unnamed)}"
        return Lead(f"{told}, and {possible}" if told else possible, tuple(upsets))
    return Lead(told, tuple(upsets), goes_ahead and not (sure or upsets))


def _fate(account: Account) -> tuple[str, bool]:
    """What becomes of the main play as told, and whether it surely goes ahead."""
    if not (main := account.main):
        return "", False
    if not account.case.rules.has_chains:
        return f"{main.card} can be played", True
    stands = f"gets into {main.into}'s Stable" if main.into else "takes effect"
    stands = f"{main.card} {'gets in' if main.into == main.player else stands}"
    stops = {account.stop_in(line) for line in account.lines}
    if stops == {None}:
        return stands, True
    if None in stops:
        deciders = account.deciders(lambda line: bool(account.stop_in(line)))
        return f"whether {stands} depends on {deciders_words(account, deciders)}", False
    catalogue = account.case.rules.catalogue()
    neighs = all(each and catalogue[each.card].type == "neigh" for each in stops)
    stop = stops.pop()
    by = (
        f"{stop.player}'s {stop.card}"
        if stop and not stops
        else "a Neigh"
        if neighs
        else "an answer"
    )
    return f"{by} stops {main.card}", False


def stepping_in(account: Account, extras: Sequence[Extra]) -> str:
    """`Bo or Cy Neighs it`, `Bo plays Unicorn Net`."""
    catalogue, main = account.case.rules.catalogue(), account.main
    who = account.teller.any_of({each.move.player for each in extras})
    cards = sorted({each.move.card or "" for each in extras})
    if all(each.kind != "response" for each in extras):
        return f"{who} plays a second card"
    if any(catalogue[card].type != "neigh" for card in cards):
        return f"{who} plays {cards[0]}" if len(cards) == 1 else f"{who} steps in"
    told = [
        place
        for place, move in enumerate(account.case.moves)
        if move.verb == "plays"
        and (card := catalogue.get(move.card or ""))
        and card.type == "neigh"
    ]
    if told and all(each.after in told for each in extras):
        return f"{who} gets a Neigh in first"
    if told:
        return f"{who} plays a further Neigh"
    stoppable = main and account.upsets(lambda line: bool(account.stop_in(line)))
    return f"{who} Neighs it" if stoppable else f"{who} plays a Neigh"


def possible_wins(account: Account, lines: Sequence[Ending]) -> str:
    """`Ada can win`; nothing if no line ends the game or the round."""
    teller, scope = account.teller, " the round"
    winners = {each for line in lines for each in line.data["winners"] or ()}
    if winners:
        scope = " the game" * account.case.rules.scores_rounds
    else:
        winners = {line.data.get("round_winner") for line in lines} - {None}
    if not winners:
        return "everyone can lose" * any(line.data["winners"] == [] for line in lines)
    return f"{teller.any_of(winners, 'more than one player')} can win{scope}"


def deciders_words(account: Account, deciders: Deciders, unnamed: bool = False) -> str:
    """`Bo's choice`, `Ada's and Bo's choices and the roll`."""
    owners = [f"{each}'s" for each in account.teller.players if each in deciders.players]
    choices = f"{listed(owners)} choice{'s' * (len(owners) > 1)}"
    if unnamed or len(owners) > 3:
        choices = "the players' choices"
    chances = sorted({_CHANCES.get(kind, "chance") for kind in deciders.chances})
    return " and on ".join([choices] * bool(owners) + chances) or "what is chosen"


def reply_to(account: Account, question: CaseQuestion) -> Reply:
    """The answer, for a case whose moves can all be made."""
    stakes, facts, players = account.stakes, question.facts, account.case.position.players
    if question.kind == "allowed":
        move = account.case.moves[-1]
        if extras := [extra for line in account.lines for extra in line.extras]:
            who = account.teller.any_of({extra.move.player for extra in extras})
            return Reply(DEPENDS, f"That depends on {who}: “{move}” needs a play that is not told.")
        return Reply(YES, f"Yes: “{move}” is allowed.")
    true, false = stakes.find(facts, True), stakes.find(facts, False)
    game = " the game" * account.case.rules.scores_rounds
    if question.kind == "can" and true.line:
        as_told = stakes.find(facts, True, as_told=True)
        but = ", though only with a further play" * (as_told.settled and not as_told.line)
        return Reply(YES, f"Yes: {_can(facts[0], 'can', game)}{but}.")
    if true.line and false.line:
        return Reply(DEPENDS, _depends(account, facts))
    holds = bool(true.line)
    hands = (account.case.position.cards.get(Spot("hand", each), ()) for each in players)
    blank = rests_on_blank_hands(account.case, stakes.watch) and any(UNKNOWN in it for it in hands)
    provisos = ["the unknown cards do nothing"] * blank
    if not (false if holds else true).settled:
        other = stakes.find(facts, not holds, as_told=True)
        if other.line or not other.settled:
            return Reply("", "That depends on what the case leaves open.")
        provisos.append("nothing more is played")
    word = ("Yes" if holds else "No") + (f", if {listed(provisos)}" if provisos else "")
    if question.kind == "can":
        told = _can(facts[0], "cannot", game) + _scope(account)
    else:
        told = _facts_words(facts, holds, game)
    return Reply(YES if holds else NO, f"{word}: {told}." if told else f"{word}.")


def _scope(account: Account) -> str:
    """` in this Draw phase`, where no card is played and the rest of the turn is not judged."""
    case = account.case
    if account.main or case.until != "phase" or not case.rules.turns_have_phases:
        return ""
    return f" in this {case.position.phase.capitalize()} phase"


def _depends(account: Account, facts: Sequence[Fact]) -> str:
    def value(line: Ending) -> bool:
        return all_hold(facts, line.data)

    values, upsets = set(map(value, account.lines)), account.upsets(value)
    if upsets and len(values) == 1:
        usual = values.pop()
        other = account.stakes.find(facts, not usual, as_told=True)
        if other.settled and not other.line:
            who = account.teller.any_of({each.move.player for each in upsets}, "the others")
            word = "yes" if usual else "no"
            return f"That depends on {who}: {word}, unless {stepping_in(account, upsets)}."
    deciders = account.deciders(value, account.stakes.survey.endings)
    return f"That depends on {deciders_words(account, deciders)}."


def _can(fact: Fact, can: str, game: str) -> str:
    """`game` follows `win`, where a round can be won too."""
    player, prize = (fact.player, game) if fact.kind == "wins" else (fact.value, " the round")
    return f"{player} {can} win{prize}"


def _facts_words(facts: Sequence[Fact], holds: bool, game: str) -> str:
    """The facts, or the denial of a single one; nothing if that would be long."""
    each = (_fact_words(fact, holds) + game * (fact.kind == "wins") for fact in facts)
    told = listed(each) if holds or len(facts) == 1 else ""
    return told if len(told) <= _LONGEST_FACTS else ""


def _fact_words(fact: Fact, holds: bool) -> str:
    kind, player, spot, card, value, score = fact
    if kind == "copies" and value == 0:
        return _fact_words(fact._replace(value=None), not holds)
    if kind == "wins":
        subject, verb, rest = player, "win", ""
    elif kind == "round_winner":
        subject, verb, rest = value, "win", "the round"
    elif kind == "game goes on":
        return "the game goes on" if holds else "the game ends"
    elif kind == "everyone loses":
        return f"{'' if holds else 'not '}everyone loses"
    elif kind == "score":
        subject, verb = player, "end"
        rest = f"up with {counted(value, score.noun)}"
    elif kind == "size":
        subject, verb, rest = zone_name(spot), "end", f"up with {counted(value, 'card')}"
    elif kind == "copies":
        subject, verb = card + (f" x{value}" if value else ""), "end"
        rest = f"up in {zone_name(spot)}"
    elif kind == "next":
        subject, verb, rest = player + (f"'s {value} phase" if value else ""), "come", "next"
    else:
        return f"the {kind}{' card' * (kind == 'top')} is {'' if holds else 'not '}{value}"
    return f"{subject} {f'{verb}s' if holds else f'does not {verb}'} {rest}".strip()
