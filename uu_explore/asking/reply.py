"""The search's reply: what the search found, with everything that qualifies it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from uu_explore.asking.index import UNOCORNS, Entry, Index, family_of
from uu_explore.asking.model import COMPUTED, Hit, Reply
from uu_explore.asking.ranking import TUNING, Match
from uu_explore.asking.search import SearchResult
from uu_explore.asking.terms import HOUSE, words_in
from uu_explore.asking.wordings import VERDICT_WORD
from uu_explore.cases.house import Saved, in_force, saved_rules, setting
from uu_explore.cases.reading.options import read_game
from uu_explore.core.document import node_of
from uu_explore.core.words import listed
from uu_explore.explain.authorities import rules_changed_by
from uu_explore.games.registry import ruleset
from uu_explore.interactions.model import Scene

MOST_CARDS = 4
"""How many cards the engine will bring together."""

_MUCH_OF_A_WORDING, _MOST_OF_A_WORDING = 0.6, 0.9
_NEUTRAL_TYPES = ("magic", "basic", "baby")

WORDING = {
    "missing": "Near match: it is not about {}, which you asked about.",
    "instead": "Near match: it is about {}, and you asked about {}.",
    "extra": "It is about {}, which you did not name.",
    "needs": "Not the default rules: it needs the option {}.",
    "other printing": "{} two printings. The answer below is for the {}. For the {}: {}",
    "house": "Your table plays {}, which may change this. The answer is without that house rule.",
    "loose": "This is only the nearest that we have. Check that it is your question.",
    "disputed": "The rule “{}” is disputed. {}",
    "respelt": "Read “{}” as “{}”.",
    "lacked card": "Not covered: {} is a card of {}, which we do not have.",
    "lacked": "Not covered: {}. We have Unstable Unicorns, with most of its sets, and UNOcorns.",
    "stranger": "Not covered: we know no card called “{}”.",
    "mixed": "{} is a card of {}.",
    "no mixing": "The games do not mix. Ask about one game at a time.",
    "apart": "We found no position in which these cards change what each other does. Here is "
    "the nearest; if your table is different, set it up in the referee's builder.",
    "either": "This could be about either game, so check which one each answer is for.",
    "unplaced": "I cannot answer your story, as I could not place {}.",
    "unread": "I cannot answer your story, as I could not tell what happened or what you ask.",
    "nothing": "We have no answer to that. Try other words, or set the table up in the referee's "
    "builder, and the engine will say what happens.",
}
"""Shared with the site's search box."""


def searched(text: str, found: SearchResult, index: Index, scenes: bool = True) -> Reply:
    """The search's reply. With `scenes`, the engine plays out cards that no ruling covers."""
    hits = _stored_hits(found, index)
    cards = () if found.mixed else found.reading.cards
    named = tuple(dict.fromkeys(_representative_card(name, index) for name in cards))
    wanted = scenes and _needs_a_computed_hit(found, index)
    computed = _computed(found, named, index) if wanted else None
    if computed and (
        computed.scenes[0].telling or not any(_covers(m, index) for m in found.matches)
    ):
        hits.insert(_rank_of_computed(computed, found, index), computed)
    house = saved_rules()
    shown = tuple(_with_house_warnings(house, hit) for hit in hits[: TUNING.most])
    notes = tuple(_notes_on(found, index, shown))
    return Reply(text, found.game, shown, notes, named, (*found.lacked, *found.unknown_names))


def game_id(game: str | None, index: Index) -> str:
    """The id of a game as the user named it; empty if none was named."""
    known = game is None or (isinstance(game, str) and game in index.editions)
    return (game or "") if known else read_game(node_of(game)).id


def _with_house_warnings(house: Saved, hit: Hit) -> Hit:
    """The hit, with a warning if a saved house rule changes a rule that it rests on."""
    if hit.game not in house:
        return hit
    rules, told = ruleset(hit.game), " ".join(hit.caveats)
    changed = (
        setting(name, value)
        for name, value in in_force(house, rules, {}).items()
        if not set(hit.rules).isdisjoint(rules_changed_by(name, rules.options[name]))
    )
    warnings = [WORDING["house"].format(each) for each in changed if each not in told]
    return replace(hit, caveats=(*hit.caveats, *warnings), says=None) if warnings else hit


def _representative_card(name: str, index: Index) -> str:
    """The card itself; or for a kind of card, its plainest member."""
    return index.kinds.get(name, [name])[0]


def hit_of(entry: Entry, index: Index) -> Hit:
    """An entry of the index as a hit, with its disputes and its cards' texts."""
    needs = (WORDING["needs"].format(entry.needs),) if entry.needs else ()
    return Hit(
        entry.kind,
        entry.id,
        entry.title,
        entry.answer,
        tuple(entry.rules),
        tuple(entry.cards),
        entry.game,
        entry.edition,
        entry.authority,
        entry.source,
        needs,
        disputes(entry.rules if entry.kind != "card" else (), index),
        _texts(entry.cards if entry.kind != "card" else (), index),
        _basis=entry.basis,
    )


def disputes(rules: Iterable[str], index: Index) -> tuple[str, ...]:
    entries = (index.entry("rule", rule) for rule in rules)
    return tuple(WORDING["disputed"].format(e.title, e.disputed) for e in entries if e.disputed)


def _texts(cards: Iterable[str], index: Index) -> tuple[tuple[str, str], ...]:
    return tuple((name, index.entry("card", name).answer) for name in cards)


def _stored_hits(found: SearchResult, index: Index) -> list[Hit]:
    hits = []
    for match in found.matches:
        hit = hit_of(match.entry, index)
        verbatim = words_in(hit.title) == found.reading.words
        answer = hit.answer if verbatim else match.entry.spelt_out or hit.answer
        caveats = (*hit.caveats, *_differences(match))
        says = opening_word(answer) if verbatim and hit.kind == "ruling" and not caveats else None
        hits.append(replace(hit, answer=answer, caveats=caveats, says=says))
    return hits


def opening_word(answer: str) -> str | None:
    """`yes` or `no`, if a ruling's answer opens with a plain one."""
    word = VERDICT_WORD.match(answer)
    return word[0].lower() if word and answer[word.end() :][:1] in ".:" else None


def _differences(match: Match) -> Iterator[str]:
    """The caveats that say how a match differs from the question."""
    if match.entry.kind == "ruling":
        if match.missing and match.extra:
            yield WORDING["instead"].format(listed(match.extra), listed(match.missing))
        elif match.missing:
            yield WORDING["missing"].format(listed(match.missing, "or"))
        elif match.extra:
            yield WORDING["extra"].format(listed(match.extra))
    if not match.sure:
        yield WORDING["loose"]


def _notes_on(found: SearchResult, index: Index, hits: Iterable[Hit]) -> Iterator[str]:
    families = {family_of(hit.game) for hit in hits}
    if families or found.lacked:
        yield from (WORDING["respelt"].format(*pair) for pair in found.respelt)
    for name in found.lacked:
        home = index.lacked[name]
        yield WORDING["lacked card"].format(name, home) if home else WORDING["lacked"].format(name)
    yield from map(WORDING["stranger"].format, found.unknown_names)
    for name in found.mixed:
        game = index.entry("card", _representative_card(name, index)).game
        yield WORDING["mixed"].format(name, index.editions[game])
    if len(families) > 1:
        yield WORDING["either"]
    if not families and not found.lacked:
        yield WORDING["no mixing" if found.mixed else "nothing"]


def _covers(match: Match, index: Index) -> bool:
    """Whether it has every card asked about, and no other that could turn the answer."""
    others = (index.entry("card", _representative_card(name, index)) for name in match.extra)
    same = not match.missing and all(other.type in _NEUTRAL_TYPES for other in others)
    return same and match.entry.kind == "ruling" and not match.entry.needs


def _needs_a_computed_hit(found: SearchResult, index: Index) -> bool:
    """Whether the question names cards that no stored ruling is about, just those and all."""
    most = 2 if found.reading.family == UNOCORNS else MOST_CARDS
    unusual = found.lacked or found.unknown_names or found.mixed or HOUSE in found.reading.terms
    if unusual or not 2 <= len(found.reading.cards) <= most:
        return False
    return not any(_covers(match, index) and match.score >= TUNING.exact for match in found.matches)


def _rank_of_computed(computed: Hit, found: SearchResult, index: Index) -> int:
    """Where the computed hit goes: 0, or 1 if the best stored hit answers the question better."""
    if not found.matches:
        return 0
    best = found.matches[0]
    whole = not (best.missing or best.extra) and best.entry.kind != "card"
    fits = best.sure and (whole or not computed.scenes[0].telling)
    return int(fits or _covers(best, index) or _is_worded_so(best, found, computed.game, index))


def _is_worded_so(best: Match, found: SearchResult, game: str, index: Index) -> bool:
    """Whether a ruling is the question, but for an example of its own or a bystander in ours."""
    from uu_explore.asking.computed import are_bystanders

    entry = best.entry
    if entry.kind != "ruling" or entry.needs or best.overlap < _MUCH_OF_A_WORDING:
        return False
    if not best.missing:
        is_one_of_several = " or " in entry.title and set(found.reading.cards) <= set(entry.about)
        return is_one_of_several or best.overlap >= _MOST_OF_A_WORDING
    named = {name: _representative_card(name, index) for name in found.reading.cards}
    missing = [named.pop(name) for name in best.missing]
    return not best.extra and len(named) > 1 and are_bystanders(game, missing, [*named.values()])


def edition_of(game: str, cards: Sequence[str], index: Index) -> str:
    """The game's title, with the expansions that these cards are from."""
    entries = index.cards(cards)
    with_sets = (e.edition.partition(", with ")[2] for e in entries if e.expanded)
    added = dict.fromkeys(filter(None, with_sets))
    more = [*added, *["your own cards"] * (len(entries) < len(cards))]
    return index.editions[game] + (f", with {listed(more)}" if more else "")


def _computed(found: SearchResult, named: Sequence[str], index: Index) -> Hit | None:
    """The engine's answer for the named cards; None if no position shows them together."""
    # The engine is slow to import, and most questions do without it.
    from uu_explore.asking.computed import computed_scenes

    game, scenes = computed_scenes(found, named, index)
    if not scenes:
        return None
    hit = computed_hit(scenes, named, found.reading.cards, game, edition_of(game, named, index))
    return replace(
        hit,
        caveats=() if scenes[0].telling else (WORDING["apart"],),
        disputed=disputes(hit.rules, index),
        texts=_texts(named, index),
    )


def computed_hit(
    scenes: Sequence[Scene], named: Sequence[str], asked: Sequence[str], game: str, edition: str
) -> Hit:
    """The engine's scenes as a ruling. `asked` are the cards as the question puts them."""
    return Hit(
        "ruling",
        f"{COMPUTED}:{'+'.join(named)}",
        f"What happens with {listed(asked)}?",
        " ".join(map(str, scenes)),
        tuple(dict.fromkeys(rule for scene in scenes for rule in scene.rules)),
        tuple(named),
        game,
        edition,
        COMPUTED,
        scenes=tuple(scenes),
    )
