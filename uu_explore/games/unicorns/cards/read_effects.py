"""Compiling one ability of a card file to its effect tree."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from uu_explore.core.document import Node
from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.checks import check_ability
from uu_explore.games.unicorns.cards.dead_ends import STABLE_KINDS
from uu_explore.games.unicorns.cards.mistakes import clause_fields, level_with
from uu_explore.games.unicorns.cards.model import (
    ANSWERED,
    ANYONE,
    FAR_GROUPS,
    OCCASION,
    THIS_CARD,
    YOU,
    Ability,
    Act,
    Clause,
    Either,
    Joined,
    May,
    Must,
    Someone,
    ThatPlayer,
    Threshold,
    Who,
)
from uu_explore.games.unicorns.cards.read_acts import (
    Mentions,
    allow_only,
    is_one_pick,
    read_act,
    read_who,
)
from uu_explore.games.unicorns.cards.read_nouns import read_kinds, read_threshold
from uu_explore.games.unicorns.cards.verbs import LATER, TESTS

_AFTER_MAY = (words.IF_YOU_DO, words.IF_NOT)


def read_ability(key: str, node: Node) -> Ability:
    trigger = words.TRIGGERS[key]
    conditions = ("among",) * bool(trigger.among) + trigger.keys
    if trigger.when == "state":
        conditions = words.COMPARISONS
    fields = clause_fields(node, key, (*conditions, *words.CLAUSE_KEYS))
    occasion = _occasion(trigger, node, fields)
    reader = _EffectReader()
    if trigger.names_player or occasion.whose != YOU:
        reader.said.player = ANSWERED
    stays = bool(occasion.kinds) and STABLE_KINDS.issuperset(occasion.kinds)
    if trigger.card_in and (stays or trigger.when != "deed"):
        reader.said.finder, reader.said.occasion_in = OCCASION, trigger.card_in
    effect = reader.clause(node, fields)
    ability = replace(occasion, effect=effect)
    if trigger.when == "instead" and isinstance(effect, Must) and _is_answered(effect.who):
        ability = replace(occasion, effect=effect.body, theirs=True)
    check_ability(node, key, ability, reader.lines)
    return ability


def _is_answered(who: Who) -> bool:
    return isinstance(who, ThatPlayer) and who.someone is ANSWERED


def _occasion(trigger: words.Trigger, node: Node, fields: dict[str, Node]) -> Ability:
    """An ability with all but its effect. The lines that it is read from leave `fields`."""
    among = trigger.among[0] if trigger.among else THIS_CARD
    if "among" in fields:
        among = fields.pop("among").one_of("'among'", trigger.among)
    among, whose = FAR_GROUPS.get(among, (among, ANYONE if "into" in trigger.keys else YOU))
    if into := fields.pop("into", None):
        whose = words.PLAYED_INTO[into.one_of("'into'", words.PLAYED_INTO)]
    of, by, only_if = (fields.pop(key, None) for key in ("of", "by", "only if"))
    return Ability(
        trigger.when,
        OCCASION,
        trigger.events,
        among,
        _threshold(node, fields) if trigger.when == "state" else None,
        whose,
        by.one_of("'by'", words.ACTING) if by else trigger.by,
        read_kinds(of, of.text("'of'")) if of else (),
        trigger.verbs,
        read_threshold(only_if) if only_if else None,
    )


def _threshold(node: Node, fields: dict[str, Node]) -> Threshold:
    given = [word for word in words.COMPARISONS if word in fields]
    if len(given) != 1:
        raise node.error("'whenever you have' needs one count, such as 'more than: 5 unicorns'.")
    return read_threshold(fields.pop(given[0]), given[0])


def _read_later(node: Node) -> Ability:
    reader = _EffectReader()
    ability = Ability("later", reader.nested(LATER, node))
    check_ability(node, LATER, ability, reader.lines)
    return ability


class _EffectReader:
    """Reads clauses in printed order. Each joining word takes in all that is above it."""

    def __init__(self) -> None:
        self.said = Mentions()
        self.lines: dict[Act, Node] = {}

    def nested(self, key: str, node: Node) -> Clause:
        return self.clause(node, clause_fields(node, key, words.CLAUSE_KEYS))

    def clause(self, node: Node, fields: dict[str, Node]) -> Clause:
        heads = [key for key in fields if key in words.VERBS or key in words.SUBJECTS]
        if not heads:
            raise node.error("an action is missing here. Indent one below, as 'draw: 1 card'.")
        for above, below in pairwise(fields):
            opens_block = above in (*words.SUBJECTS, *words.JOINERS, *_AFTER_MAY, LATER)
            if opens_block and fields[above].value is None and below in heads:
                raise level_with(fields[below], below, above)
        if len(heads) > 1:
            raise fields[heads[1]].error(
                f"'{heads[1]}' follows '{heads[0]}' with nothing to join them. "
                "Put it under 'and', 'then' or 'or'."
            )
        head, before = heads[0], self.said.copy()
        details = {key: value for key, value in fields.items() if key in words.DETAILS}
        joins = [key for key in fields if key in words.JOINERS or key in _AFTER_MAY]
        if joins and list(fields).index(joins[0]) < list(fields).index(head):
            raise fields[joins[0]].error(f"'{joins[0]}' must come after '{head}'.")
        for key in list(fields)[list(fields).index(joins[0]) :] if joins else ():
            if key in details:
                raise fields[key].error(
                    f"'{key}' is level with '{head}' but comes after '{joins[0]}'. "
                    "Put it straight under the verb that it belongs to."
                )
        if head in TESTS and not (joins and joins[0].startswith("then")):
            raise fields[head].error(f"'{head}' must be followed by 'then'.")
        clause: Clause
        if head == LATER:
            allow_only(head, details, ())
            clause = Act(LATER, later=_read_later(fields[head]))
            self.lines[clause] = fields[head]
        elif head in words.VERBS:
            clause = read_act(head, fields[head], details, self.said)
            self.lines[clause] = fields[head]
        else:
            allow_only(head, details, ())
            clause = self.subject(head, fields[head])
        for key in joins:
            if key in _AFTER_MAY:
                clause = self.after_may(clause, key, fields[key], before)
            elif key == "or":
                clause = self.alternative(clause, fields[key], before)
            else:
                joiner, subject = words.JOINERS[key]
                read = self.subject if subject else self.nested
                clause = Joined(clause, joiner, read(subject or key, fields[key]))
        return clause

    def subject(self, key: str, node: Node) -> Clause:
        if key == words.MAY:
            return May(self.nested(key, node))
        word, _, mood = key.rpartition(" ")
        who = read_who(word, node, self.said)
        number, body = self.said.number, self.nested(key, node)
        if isinstance(self.said.number, Act) and not isinstance(who, Someone | ThatPlayer):
            self.said.number = number  # Each of several players has a count of their own.
        return Must(who, May(body) if mood == "may" else body)

    def after_may(self, clause: Clause, key: str, node: Node, before: Mentions) -> Clause:
        if not isinstance(clause, May):
            raise node.error(
                f"'{key}' goes level with 'you may', straight after its part. "
                "After anything else, write 'then'."
            )
        if key == words.IF_YOU_DO:
            if clause.if_not:
                raise node.error(f"'{key}' must come before '{words.IF_NOT}'.")
            return replace(clause, if_you_do=self.nested(key, node))
        self.said = before.copy()
        if_not, self.said = self.nested(key, node), before.copy()
        return replace(clause, if_not=if_not)

    def alternative(self, first: Clause, node: Node, before: Mentions) -> Clause:
        # What one mode names means nothing in another, or after them.
        self.said = before.copy()
        second = self.nested("or", node)
        self.said = before.copy()
        if is_one_pick(first) and is_one_pick(second):
            return Joined(first, "or", second)
        return Either((first, *second.modes) if isinstance(second, Either) else (first, second))
