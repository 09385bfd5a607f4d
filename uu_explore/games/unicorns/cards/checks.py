"""Refusing an ability that the engine would not run exactly as it is written."""

from __future__ import annotations

from collections.abc import Mapping

from uu_explore.core.document import Node
from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.dead_ends import (
    STABLE_KINDS,
    why_it_repeats_for_ever,
    why_never_done,
)
from uu_explore.games.unicorns.cards.model import (
    ANOTHER,
    ANSWER_VERBS,
    ANYONE,
    AT_RANDOM,
    BURY_FROM_HAND,
    DISCARD_PILE,
    EACH,
    EACH_OTHER,
    NURSERY_PILE,
    ONE_EACH,
    OWNER,
    THIS_CARD,
    UNTIL_IT_LEAVES,
    YOU,
    Ability,
    Act,
    Clause,
    Must,
    Several,
    acts_in,
    clauses_in,
)
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, YOUR_DRAW, YOUR_STABLE, loan_end


def check_ability(node: Node, key: str, ability: Ability, lines: Mapping[Act, Node]) -> None:
    """Raise an InputError if the ability cannot run as written. `lines` has each action's node."""
    if len(lines) > words.MAX_ACTIONS:
        raise node.error(f"an effect can have up to {words.MAX_ACTIONS} actions.")
    if ability.when == "state" and ability.optional:
        raise node.error(f"'{key}' cannot be optional: it would ask for ever.")
    if problem := _answer_problem(key, ability):
        raise node.error(problem)
    if ability.events == ("neigh",) and ability.optional:
        raise node.error(f"'{key}' cannot start with 'you may': it is the price of the Neigh.")
    if ability.threshold and ability.threshold.from_limit:
        raise node.error(f"'{key}' needs a number, as in 'more than: 7 cards in hand'.")
    groups = [part for part in clauses_in(ability.effect) if _is_group(part)]
    for group in groups:
        if sum(map(_is_group, clauses_in(group))) > 1:
            raise node.error("one part for several players cannot be inside another.")
    parts = [part for part in clauses_in(ability.effect) if isinstance(part, Must)]
    for part in parts:
        if not _is_group(part) and any(map(_is_about_the_others, clauses_in(part.body))):
            raise node.error(f"'{EACH_OTHER}' cannot be used in the part of one picked player.")
    actors = {act: part.who for part in parts for act in acts_in(part)}
    for act, line in lines.items():
        if act.verb in ANSWER_VERBS and not (ability.when == "answer" and act is ability.stops):
            raise line.error(f"'{act.verb}' can only be the first thing that an answer does.")
        actor = actors.get(act)
        if problem := _problem(ability, act, actor is not None) or why_never_done(
            ability, act, actor
        ):
            raise line.error(problem)
    if ability.threshold and (problem := why_it_repeats_for_ever(ability)):
        raise node.error(problem)


def _answer_problem(key: str, ability: Ability) -> str:
    if ability.when != "answer":
        return ""
    on, verb = words.TRIGGERS[key].on, ability.stops and ability.stops.verb
    allowed = words.WINDOW_VERBS[ability.events[0]]
    if on != "stays" and ability.optional:
        return f"'{key}' cannot start with 'you may': playing it is the choice."
    if on == "stays" and ability.effect is not ability.optional:
        return (
            f"'{key}' must be one 'you may'. Put any cost under it, and the rest under 'if you do'."
        )
    if on == "neigh" and verb != "cancel":
        return f"'{key}' must start with 'cancel: that card'."
    if verb and verb not in allowed:
        hint = f" Start with {listed(map(repr, allowed), 'or')}." if allowed else ""
        return f"'{verb}' cannot be used under '{key}'.{hint}"
    stays = ability.kinds and STABLE_KINDS.issuperset(ability.kinds)
    if verb == "redirect" and ability.events == ("play",) and not stays:
        return "only a card that goes into a Stable can be redirected. Add 'of: upgrades', say."
    return ""


def _is_group(clause: Clause) -> bool:
    return isinstance(clause, Must) and (
        clause.who in (EACH, EACH_OTHER) or isinstance(clause.who, Several)
    )


def _is_about_the_others(clause: Clause) -> bool:
    if isinstance(clause, Act):
        return clause.whose == EACH_OTHER and clause.verb in STABLE_VERBS
    return isinstance(clause, Must) and clause.who == EACH_OTHER


def _is_spent(ability: Ability) -> bool:
    """Whether it is the effect of a Magic card or an Instant."""
    return ability.when == "played" or (ability.when == "answer" and not ability.optional)


def _problem(ability: Ability, act: Act, by_others: bool) -> str:
    cards = act.cards
    if THIS_CARD in act.words and ability.when != "played":
        return "only a Magic card can shuffle itself into the deck."
    if cards.this and _is_spent(ability):
        return f"this card is in no Stable or pile as it resolves, so '{act.verb}' cannot use it."
    if act.to == OWNER and not by_others:
        return "you cannot give to yourself. Put this under 'each other player must', or the like."
    if act.whose == OWNER and not by_others:
        return "'you' is the effect's owner. Put this under 'that player may', or the like."
    if ability.theirs and OWNER in (act.to, act.whose):
        return "a replacement that another player does cannot speak of 'you'."
    if problem := _detail_problem(ability, act, by_others):
        return problem
    if act.verb == "move" and act.to == YOU == act.whose:
        return "that would move a card from your Stable to itself. Say 'from: another player'."
    plain = cards.amount and cards.any_card and not cards.count
    if AT_RANDOM in act.words and (act.verb in STABLE_VERBS or not plain):
        return "'at random' takes a fixed number of cards, of no special kind, from a hand."
    if act.verb == BURY_FROM_HAND and (cards.this or (cards.decides and not cards.amount)):
        return "'bury' takes a fixed number of cards from a hand."
    enters = act.verb == "bring" or YOUR_STABLE in act.words
    if enters and not STABLE_KINDS.issuperset(cards.kinds):
        return "only Unicorns, Upgrades and Downgrades can enter a Stable."
    if act.pile == NURSERY_PILE and cards.kinds and {"baby", "unicorn"}.isdisjoint(cards.kinds):
        return "the Nursery holds only Baby Unicorns."
    if act.verb == "play" and (ability.when == "instead" or ability.events == ("neigh",)):
        return "a card cannot be played in the middle of a replacement or a Neigh."
    if act.verb == "play" and ability.when == "answer" and ability.events != ("play",):
        return "a card cannot be played in the middle of an answer, unless that is to a play."
    if YOUR_DRAW in act.words and (
        ability.when != "turn start" or by_others or cards.amount != 1 or act.whose == EACH_OTHER
    ):
        return "'instead of: your draw' is for your own pull of 1 card, as your turn starts."
    return ""


def _detail_problem(ability: Ability, act: Act, by_others: bool) -> str:
    cards, end = act.cards, loan_end(act)
    if cards.tally and act.verb in STABLE_VERBS:
        return "cards in Stables are picked first, so their number cannot come from an 'all'."
    if act.verb == "bring" and cards.amount is None and not cards.found_by:
        return "'bring' takes 'all' only with 'from: those cards'."
    if cards.named_type and act.pile != DISCARD_PILE:
        return "'of type' needs 'from: the discard pile'."
    if (cards.named_type or act.verb == "name" or end == UNTIL_IT_LEAVES) and (
        by_others or ability.theirs or _is_spent(ability)
    ):
        return "only a card in your own Stable can keep a named type, or a loan that lasts with it."
    if end and act.verb == "move" and act.to != YOU:
        return "a loan comes to your own Stable. Say 'to: you'."
    if ONE_EACH in act.words and (cards.amount is None or act.whose not in (ANOTHER, ANYONE)):
        return "'at most' is for a number of cards from 'another player' or 'any player'."
    if act.place == NURSERY_PILE and cards.kinds != ("baby",):
        return "the Nursery holds only Baby Unicorns."
    if act.verb == BURY_FROM_HAND and (cards.but_this or set(act.words) - {AT_RANDOM}):
        return "'except', 'at most' and 'silently' are for cards in Stables."
    if act.verb == "name" and not (cards.kinds and STABLE_KINDS.issuperset(cards.kinds)):
        return "'name' takes a kind of card that can be in a Stable, such as 'upgrades'."
    if act.later and (by_others or ability.theirs or ability.when in ("later", "turn end")):
        return "only your own part can be put off, and only before the End phase."
    if act.keep and "leave in order" in act.words:
        return "'leave in order' leaves every card where it is, so none can be kept."
    return ""
