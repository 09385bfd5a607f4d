"""What may happen instead of a sacrifice, a destroy, a return or a discard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from uu_explore.core.events import Cause
from uu_explore.core.questions import Option
from uu_explore.games.unicorns.cards.citations import is_wide, trigger_rule
from uu_explore.games.unicorns.cards.clause_words import count_words
from uu_explore.games.unicorns.cards.model import (
    GROUPS,
    THIS_CARD,
    YOU,
    YOUR_OTHER_UNICORNS,
    Ability,
    acts_in,
)
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.effects.resolve import declare_and_perform
from uu_explore.games.unicorns.effects.responses import announce
from uu_explore.games.unicorns.picking.declare import can_use
from uu_explore.games.unicorns.picking.needs import needs_for
from uu_explore.games.unicorns.picking.shortfalls import shortfall
from uu_explore.games.unicorns.state.asks import Decision, simple_option
from uu_explore.games.unicorns.state.features import FAR_INSTEAD
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    PendingEffect,
    Pick,
    answered_player_picks,
    clockwise,
)
from uu_explore.games.unicorns.state.queries import Bar, count_for
from uu_explore.games.unicorns.state.triggers import is_meant, note_untriggered
from uu_explore.games.unicorns.state.zones import HAND


class Threat(NamedTuple):
    """Something that is about to be done to a card, and can be replaced."""

    verb: str
    pick: Pick
    cause: Cause
    job: PendingEffect | None
    """The effect that does it; None for the hand limit."""
    happen: Callable[..., None]
    """Called with the machine and `args`, unless it is replaced."""
    args: tuple[Any, ...]
    silently: bool = False


def unless_replaced(m: Unicorns, threat: Threat) -> None:
    """Offer the replacements. One that is applied leaves `m.done` set."""
    _offer(m, threat, _replacements(m, threat))


def _offer(m: Unicorns, threat: Threat, offers: tuple[PendingEffect, ...]) -> None:
    if offers:
        m.ask(Replace(offers[0].owner, threat, offers))
    else:
        threat.happen(m, *threat.args)


def note_spared(m: Unicorns, pick: Pick, verb: str, cause: Cause) -> None:
    note_untriggered(m, pick.card, pick.seat, verb, f"was not {PARTICIPLES[verb]}", cause)


def _covers(m: Unicorns, owner: int, source: int, ability: Ability, threat: Threat) -> bool:
    pick = threat.pick
    # A guard against a sacrifice says why it is no help against a destroy, and the reverse.
    near = not is_wide(ability) and {threat.verb, *ability.events} <= {"sacrifice", "destroy"}
    if not (near or threat.verb in ability.events) or not is_meant(ability.whose, owner, pick.seat):
        return False
    if ability.among == THIS_CARD:
        return source == pick.card
    if ability.among == YOUR_OTHER_UNICORNS and source == pick.card:
        return False
    face, kinds = m.faces[pick.card], GROUPS[ability.among]
    return not kinds or not m.judged_stables[pick.seat].tags(face).isdisjoint(kinds)


def _replacements(m: Unicorns, threat: Threat) -> tuple[PendingEffect, ...]:
    pick, job, offers = threat.pick, threat.job, []
    for owner in clockwise(pick.seat, m.seats) if FAR_INSTEAD in m.features else (pick.seat,):
        for source in m.judged_stables[owner].cards:
            for ability in m.faces[source].abilities:
                if ability.when != "instead" or not _covers(m, owner, source, ability, threat):
                    continue
                if job and source in job.excluded and job.ability is not ability:
                    continue
                offer = _offer_of(ability, source, owner, threat)
                if (bar := _replacement_bar(m, offer, owner, threat)) is None:
                    offers.append(offer)
                elif not is_wide(ability) or bar.by is not None:
                    m.note(
                        "no replacement", bar.rule, threat.cause, owner, (source,),
                        source=bar.by, detail=bar.why,
                    )  # fmt: skip
    if len(offers) > 1:
        offers.sort(key=lambda offer: _rank(m, offer, pick))
    return tuple(offers)


def _offer_of(ability: Ability, source: int, owner: int, threat: Threat) -> PendingEffect:
    pick, job = threat.pick, threat.job
    doer, excluded = pick.actor if ability.theirs else owner, {source}
    if job:
        excluded |= job.excluded
        excluded |= {each.card for each in job.picks if each.zone == pick.zone == HAND[pick.seat]}
    return PendingEffect(
        ability, source, doer, threat.verb, threat.cause, job.id if job else 0,
        answered_player_picks(doer, pick.actor), about=pick.card, excluded=frozenset(excluded),
    )  # fmt: skip


def _rank(m: Unicorns, offer: PendingEffect, pick: Pick) -> tuple[bool, int]:
    """Those that bind everyone come first; then each player's, clockwise from the card's owner."""
    binds = offer.ability.whose != YOU and not offer.ability.optional
    return not binds, (offer.owner - pick.seat) % m.seats


def _replacement_bar(m: Unicorns, offer: PendingEffect, owner: int, threat: Threat) -> Bar | None:
    ability, face, pick = offer.ability, m.faces[offer.card], threat.pick
    home, stable = m.judged_stables[owner], m.judged_stables[pick.seat]
    if offer.event not in ability.events:
        return Bar(f"it acts on a {ability.events[0]}, and this is a {offer.event}", "replacement")
    if (silencer := home.silencer(face)) is not None:
        does = "blanks it" if home.blanker(face) is not None else "switches off its triggers"
        return Bar(f"{m.name(silencer)} {does}", home.silence_rule(face), silencer)
    if threat.silently and threat.job and offer.card == pick.card:
        by = threat.job.card
        return Bar(f"{m.name(by)} triggers none of its effects", "silently", by)
    if GROUPS.get(ability.among) and stable.is_panda(m.faces[pick.card]):
        return Bar(
            f"it guards Unicorns, and this is {stable.an_animal}", "pandas", stable.pandas_by
        )
    if (
        threat.job
        and threat.job.ability is ability
        and (not is_wide(ability) or threat.job.card == offer.card)
    ):
        return Bar("it cannot replace its own cost", "replacement")
    if (test := ability.condition) and not test.holds(count_for(m, test, offer.owner)):
        return Bar(f"it needs {count_words(test, 'their')}", "replacement")
    if can_use(m, offer):
        return None
    lack = shortfall(m, offer, needs_for(m, offer))
    assert lack is not None
    if lack.lacking is not None:
        m.rely_on(lack.lacking)
    return Bar(lack.why, "replacement")


def _saves(ability: Ability) -> bool:
    """Whether a replacement is a player's guard, which leaves their card where it is."""
    moves_it = any(
        act.cards.that or (act.cards.this and act.verb != "sacrifice" and not ability.optional)
        for act in acts_in(ability.effect)
        if act.verb in STABLE_VERBS
    )
    return not (is_wide(ability) or moves_it)


def _threat_words(m: Unicorns, threat: Threat) -> str:
    """Such as `Ada's destroy of Narwhal`. A card in hand is not named."""
    card = "a card" if threat.verb == "discard" else m.name(threat.pick.card)
    return f"{m.players[threat.pick.actor]}'s {threat.verb} of {card}"


def _note_replacement(m: Unicorns, threat: Threat, offer: PendingEffect, use: bool) -> Cause:
    if m.log is None:
        return None
    cause, seat, source = threat.cause, offer.owner, offer.card
    if not _saves(offer.ability):
        kind = f"steps in for {threat.verb}" if offer.ability.optional else "steps in"
        return m.note(
            kind if use else "does not step in", trigger_rule(offer.ability), cause, seat,
            (threat.pick.card,), other=threat.pick.seat, source=source,
            detail=_threat_words(m, threat), seen_by=m.watchers(threat.pick.zone),
        )  # fmt: skip
    kind, detail = "replaces" if use else "does not replace", PARTICIPLES[threat.verb]
    cause = m.note(
        kind, "replacement", cause, seat, (threat.pick.card,), source=source, detail=detail
    )
    if use:
        note_spared(m, threat.pick, threat.verb, cause)
    return cause


def _apply(m: Unicorns, stands: bool, threat: Threat, offer: PendingEffect) -> None:
    if stands:
        declare_and_perform(m, offer._replace(cause=_note_replacement(m, threat, offer, True)))
    else:
        threat.happen(m, *threat.args)


class Replace(Decision[tuple[bool, PendingEffect]]):
    """The question of which replacement to apply, if any."""

    kind: ClassVar[str] = "replacement"

    def __init__(self, seat: int, threat: Threat, offers: tuple[PendingEffect, ...]) -> None:
        self.seat, self.threat, self.offers = self.fields = seat, threat, offers

    def answers(self, m: Unicorns) -> Sequence[tuple[bool, PendingEffect]]:
        pick = self.threat.pick
        rank = _rank(m, self.offers[0], pick)
        firsts = {offer.ability: offer for offer in reversed(self.offers)}
        offers = [
            offer
            for offer in self.offers
            if offer is self.offers[0]
            or (firsts[offer.ability] is offer and _rank(m, offer, pick) == rank)
        ]
        declines = [(False, offer) for offer in offers if offer.ability.optional]
        return [(True, offer) for offer in offers] + declines

    def resolve(self, m: Unicorns, answer: tuple[bool, PendingEffect]) -> None:
        use, offer = answer
        if use:
            announce(m, offer, _apply, self.threat, offer)
        else:
            _note_replacement(m, self.threat, offer, False)
            _offer(m, self.threat, tuple(each for each in self.offers if each.card != offer.card))

    def describe(self, m: Unicorns) -> tuple[str, str]:
        player, threat, ability = m.players[self.seat], self.threat, self.offers[0].ability
        if is_wide(ability):
            return f"Does {player} replace {_threat_words(m, threat)}?", trigger_rule(ability)
        card, fate = m.name(threat.pick.card), PARTICIPLES[threat.verb]
        return f"{card} is about to be {fate}. Does {player} save it?", "replacement"

    def option(self, m: Unicorns, answer: tuple[bool, PendingEffect]) -> Option:
        return simple_option(m, self.seat, "uses" if answer[0] else "declines", answer[1].card)
