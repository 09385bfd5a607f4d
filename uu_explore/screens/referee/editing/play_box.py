"""The box under "What was played", which takes a card's name or the words of any move."""

from __future__ import annotations

from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.moves import parse_move
from uu_explore.cases.reading.names import PlayerNames, card_names
from uu_explore.core.errors import InputError
from uu_explore.core.questions import PICK_VERBS, SHOWS, Move, fits
from uu_explore.core.words import fold
from uu_explore.screens.referee.editing.completion import Completion, UnknownCardError, typed_cards
from uu_explore.screens.referee.editing.offers import Offers

_ANSWERS = (
    *PICK_VERBS,
    "chooses",
    "targets",
    "uses",
    "declines",
    "rolls",
    "gets",
    "names",
    "guesses",
)
"""The verbs that answer the question in hand, so that the player who is asked is meant."""
_OTHERS = ("plays", "draws", "passes", "challenges", "accepts", "calls", "catches", SHOWS)
_VERB_OF = {"drew": "draws", "caught": "catches", "chose": "chooses", "stole": "steals"} | {
    form: verb
    for verb in (*_ANSWERS, *_OTHERS)
    for stem in [verb[:-2] if verb.endswith(("sses", "ches")) else verb[:-1]]
    for form in (verb, stem, f"{stem.removesuffix('e')}ed")
}
"""Each way to type a verb, such as "draw" or "challenged", with its spelling in a case."""


def move_completions(case: CaseFile, offers: Offers) -> list[Completion]:
    """The moves that need no card, so that "draw" is not completed to Red Draw Two."""
    words: dict[str, list[str]] = {"draw": ["draws", "drew"], "pass": ["passes"]}
    if call := case.rules.last_card_call:
        words |= {"challenge": [], "accept": [], f"call {call}": [call.lower()]}
    for move in (option.move for each in offers.questions for option in each.options):
        if move.verb in ("names", "guesses", "rolls") and move.word:
            words[f"{move.verb} {move.word}"] = [move.word]
    return [(name, "move", nicknames) for name, nicknames in words.items()]


def typed_move(case: CaseFile, offers: Offers, typed: str, player: str = "") -> Move:
    """The move that was typed. If it names nobody it is by `player`, or else by the likeliest."""
    players, cards = PlayerNames(case.position.players), card_names(case.rules)
    words = typed.strip()
    if cards.exact(words):
        return _play(case, player or offers.player, words)
    for named, rest in players.leading(fold(words)):
        if rest.partition(" ")[0] not in _VERB_OF:
            return parse_move(typed, players, cards)
        player, words = named, rest
        break
    first, _, rest = words.partition(" ")
    verb = _VERB_OF.get(fold(first))
    if verb is None:
        return _play(case, player or offers.player, words)
    movers = [player] if player else _likely_movers(case, offers, verb)
    try:
        moves = [parse_move(f"{mover} {verb} {rest}".strip(), players, cards) for mover in movers]
    except InputError:
        # It may be a nickname, as in "draw four" or "plays +4".
        try:
            return _play(case, player or offers.player, rest if verb == "plays" else words)
        except InputError as problem:
            if verb == "plays" and isinstance(problem, UnknownCardError):
                raise
        raise
    move = next((m for m in moves if any(fits(option, m) for option in offers.legal)), moves[0])
    if verb == "plays" and move.card and move.other is None:
        return _play(case, move.player, move.card)
    return move


def _likely_movers(case: CaseFile, offers: Offers, verb: str) -> list[str]:
    """Who may be meant by a verb with no name before it, the likeliest first."""
    plays = (move.player for move in reversed(case.moves) if move.verb == "plays")
    last = next(plays, case.position.turn)
    if verb == SHOWS:
        guessed = case.moves and case.moves[-1].verb == "guesses"
        return [case.moves[-1].player if guessed else last]
    if verb == "calls":
        return [last]
    if verb == "passes" and case.moves and case.moves[-1].verb == "draws":
        return [case.moves[-1].player]
    asked = [question.player for question in offers.questions]
    likely = [*asked, last] if verb in _ANSWERS else [offers.player, *asked]
    return list(dict.fromkeys([*likely, *case.position.players]))


def _play(case: CaseFile, player: str, typed: str) -> Move:
    """The play of a card. Between two players, a Downgrade goes to the other."""
    card, *more = typed_cards(case.rules, typed)
    if more:
        raise InputError("cards are played one at a time.")
    others = [each for each in case.position.players if each != player]
    obvious = card_names(case.rules).type(card) == "downgrade" and len(others) == 1
    return Move(player, "plays", card, others[0] if obvious else None)
