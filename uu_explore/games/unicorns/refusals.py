"""Why a move cannot be made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from uu_explore.core.events import Event
from uu_explore.core.machine import UNKNOWN, Rest
from uu_explore.core.questions import PICK_VERBS, Aim, Move, Refusal
from uu_explore.core.trace import step_of
from uu_explore.games.unicorns.cards.citations import WINDOW_RULES, trigger_rule
from uu_explore.games.unicorns.cards.clause_words import noun_for
from uu_explore.games.unicorns.cards.english import occasion_words
from uu_explore.games.unicorns.cards.model import acts_in
from uu_explore.games.unicorns.effects.responses import Respond, window_of
from uu_explore.games.unicorns.state.asks import Decision, find_card
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.zones import HAND, STABLE

_USES = ("uses", "declines")
_STOPS_AN_EFFECT = (
    *("blank", "was blank", "mute", "silenced", "too late", "no beginning"),
    *("beginning skipped", "no replacement"),
    *("other fate", "only discarded", "neighed", "panda leaves", "never entered", "not set off"),
)
_STOPS_A_PICK = ("barred", "all barred", "out of reach", "cannot enter")
_CUTS_PICKS_SHORT = ("pull", "lapses", "cannot use", "search fails", "blank", "neighed")
_STOPS_THE_ACTION = ("end turn", "skip action", "turn skipped")
_STOPS_A_NEIGH = ("unanswerable", "shielded", "stays closed")

_WINDOW_LIMITS = {
    "play": "{card} answers only a card that another player is playing from their hand: "
    "never an effect, and not once everyone has passed.",
    "steal": "{card} answers only a steal, as it is about to happen.",
    "removal": "{card} answers only a sacrifice or a destroy, as it is about to happen.",
    "draw": "{card} answers only another player's draw, as it is about to happen.",
    "bring": "{card} answers only another player's bring, as it is about to happen.",
    "effect": "{card} answers only another player's effect, as it is announced.",
    "turn": "{card} is played only as another player's turn is about to begin.",
}


def why_not(m: Unicorns, move: Move, recent: Sequence[Event]) -> Refusal:
    """The best-aimed refusal: from the open question, from `recent` events, or a general one."""
    found = list(_refusals_from_events(m, move, recent))
    if isinstance(m.asking, Decision) and (objection := m.asking.objection(m, move)):
        found.insert(0, objection)
    return max([*found, _general_refusal(m, move)], key=lambda refusal: refusal.aim)


def _refusals_from_events(m: Unicorns, move: Move, recent: Sequence[Event]) -> Iterator[Refusal]:
    """Refusals from the steps that record what did not happen, and why."""
    seat = m.players.index(move.player)
    face = m.edition.face(move.card)
    instant = face is not None and window_of(face) is not None
    is_neigh = move.verb == "plays" and face is not None and face.type == "neigh"
    being_asked = isinstance(m.asking, Respond) and m.asking.seat == seat
    for event in reversed(recent):
        step = step_of(m, -1, event, 1 << seat)
        about_it, aim = move.card in step.cards, None
        if move.verb in _USES:
            if step.kind in _STOPS_AN_EFFECT and about_it:
                aim = Aim.BARRED
            elif step.kind.startswith("must on") and step.source == move.card:
                reason = (
                    f"{move.card}'s effect is not optional, so nobody is asked whether to use it."
                )
                yield Refusal(reason, "effect-kinds", move.card, Aim.UNFIT)
        elif move.verb in PICK_VERBS:
            if step.kind in _STOPS_A_PICK and about_it:
                aim = Aim.BARRED
            elif step.kind in ("blank", "was blank") and _has_verb(m, event.cards[0], move.verb):
                aim = Aim.UNFIT if event.player == seat else None
            elif step.kind in _CUTS_PICKS_SHORT and move.verb == "picks":
                aim = Aim.ABSENT if step.kind in ("pull", "search fails") else Aim.KIND
        elif step.kind in _STOPS_THE_ACTION and move.verb in ("plays", "draws") and not instant:
            acting = m.asking is not None and m.asking.first_action and m.asking.seat == seat
            aim = Aim.BARRED if event.player == seat and not acting else None
        elif is_neigh and not being_asked:
            if step.kind in _STOPS_A_NEIGH and event.player != seat:
                aim = Aim.BARRED
            elif (
                step.kind == "bring" and event.player != seat and not m.settings.bringing_is_playing
            ):
                reason = f"{step.cards[0]} is brought in, not played, so it cannot be Neighed."
                yield Refusal(reason, "bring", step.source, Aim.UNFIT)
            elif step.kind.endswith("on turn start") and event.player != seat:
                reason = f"{step.source}'s effect is not a play, so it cannot be Neighed."
                yield Refusal(reason, "neigh", step.source, Aim.ABSENT)
        if aim is not None:
            card = step.source or (None if step.kind == "turn skipped" else move.card)
            yield Refusal(step.text, step.rule, card, aim)


def _has_verb(m: Unicorns, card: int, verb: str) -> bool:
    effects = (ability.effect for ability in m.faces[card].abilities)
    return any(f"{act.verb}s" == verb for effect in effects for act in acts_in(effect))


def _general_refusal(m: Unicorns, move: Move) -> Refusal:
    ask = m.asking
    # While another question is open, the move might yet find its moment.
    last_chance = ask is None or isinstance(ask, Rest) or ask.first_action
    aim = Aim.KIND if last_chance else Aim.TIMING
    if ask is None:
        return _out_of_turn(m, move) or Refusal("The game is over.", "win", aim=aim)
    if move.verb in PICK_VERBS[1:]:
        verb, player = move.verb.removesuffix("s"), move.player
        reason = f"Nobody can {verb} at will, and no card or rule makes {player} do so here."
        return Refusal(reason, "no-free-actions", None if move.card == UNKNOWN else move.card, aim)
    face = m.edition.face(move.card)
    if move.verb == "plays" and face and (window := window_of(face)):
        rule = "other-instants" if window == "play" else trigger_rule(face.abilities[0])
        if face.type != "neigh" and (
            rule != WINDOW_RULES[window] or len(face.abilities[0].verbs) == 1
        ):
            occasion = occasion_words(face.abilities[0])
            when = f"{occasion[0].lower()}{occasion[1:]}, as that is about to happen"
            reason = f"{move.card} is played only {when}."
            return Refusal(reason, rule, move.card, aim)
        return Refusal(
            _WINDOW_LIMITS[window].format(card=move.card), WINDOW_RULES[window], move.card, aim
        )
    if move.verb in _USES:
        return _nothing_to_use(m, move, aim)
    if not last_chance:
        text, rule = ask.describe(m)
        return Refusal(f"The game is waiting for something else. {text}", rule, aim=aim)
    if move.verb == "chooses":
        return Refusal(f"No effect asks {move.player} for that mode or number.", "targets", aim=aim)
    if move.verb == "picks":
        return Refusal(f"No effect asks {move.player} for that pick.", "targets", move.card, aim)
    if move.verb == "passes":
        return Refusal(f"{move.player} is offered no response to pass on here.", "neigh", aim=aim)
    if move.verb in ("plays", "draws"):
        reason = f"{move.player} can play or draw only as the one action of their own turn."
        return Refusal(reason, "action", move.card, aim)
    return Refusal(f"Nothing asks {move.player} to do that at this point.", "phases", aim=aim)


def _out_of_turn(m: Unicorns, move: Move) -> Refusal | None:
    """The refusal of a card, other than an Instant, played in another player's last turn."""
    face = m.edition.face(move.card)
    if not face or face.as_instant:
        return None
    if move.verb != "plays" or window_of(face) or move.player == m.players[m.active]:
        return None
    kind = noun_for(("unicorn" if face.unicorn else face.type,), plural=True)
    what = "Magic is" if face.type == "magic" else f"{kind} are"
    reason = (
        f"{what} played only on your turn, so {move.card} cannot answer what "
        f"{m.players[m.active]} does: only an Instant can. The game ends before "
        f"{move.player}'s turn comes."
    )
    return Refusal(reason, "action", move.card, Aim.KIND)


def _nothing_to_use(m: Unicorns, move: Move, aim: Aim) -> Refusal:
    seat, face = m.players.index(move.player), m.edition.face(move.card)
    if find_card(m, STABLE[seat], move.card) is None:
        held = find_card(m, HAND[seat], move.card) is not None
        where = "only in their hand" if held else "not in their Stable"
        reason = f"{move.player} has no effect of {move.card} to use: it is {where}."
        return Refusal(reason, "play", move.card, aim)
    if face and any(ability.when == "turn start" for ability in face.abilities):
        reason = f"{move.card} triggers only as {move.player}'s turn begins, and only once."
        return Refusal(reason, "beginning", move.card, aim)
    for ability in face.abilities if face else ():
        if ability.when == "answer":
            occasion = occasion_words(ability).removeprefix("When")
            reason = f"{move.card} is used only when{occasion}, and while its effects work."
            return Refusal(reason, "stable-answers", move.card, aim)
    reason = f"{move.card} cannot be used at will, and nothing has triggered it for {move.player}."
    return Refusal(reason, "effect-kinds", move.card, aim)
