"""Reading a printed clause into steps: who acts, and which word links each step to the last."""

from __future__ import annotations

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed.actions import ACTIONS, choose
from uu_explore.games.unicorns.cards.printed.nouns import count_in, kinds_in
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    IF_THEY_DO,
    MODE,
    SENTENCE,
    SO,
    THAT_PLAYER,
    THEN_SENTENCE,
    THOSE_PLAYERS,
    YOU,
    Effect,
)

_LINKS = ("and", "then", "or", "comma")


def read_clause(effect: Effect, clause: Phrase, lead: str = SENTENCE) -> None:
    """Add the steps of one sentence. `lead` links it to the sentence before."""
    if lead == THEN_SENTENCE and effect.actor != YOU:
        raise WordsError(clause, "It is not clear who is to do this.")
    if lead == MODE:
        effect.mentions = {what: it for what, it in effect.mentions.items() if it.at < 0}
    effect.link, effect.needs = lead, -1
    effect.actor = effect.actor if lead == IF_THEY_DO else YOU
    forced, steps = False, len(effect.steps)
    for at, part in enumerate(clause.parts):
        if part.rule in _LINKS:
            link = _meaning_of(clause.parts[at:])
            # A tail adds no step, so the link before it may be the one that counts.
            if len(effect.steps) > steps or link == "or" or effect.link == "and":
                effect.link = link
            steps = len(effect.steps)
        elif part.rule in ACTIONS:
            if forced and not effect.subjects:
                forced = _is_still_forced(effect, part)
            ACTIONS[part.rule](effect, part)
            for step in effect.steps[steps:]:
                step.forced = forced
        elif part.rule == "instead":
            effect.instead = part.span
        elif part.rule == "modes":
            effect.colon = len(effect.subjects)
        elif part.rule.startswith("if "):
            _test(effect, part)
        else:
            _subject(effect, part, clause.parts[at + 1 :])
            forced = part.rule == "force"


def _meaning_of(parts: tuple[Phrase, ...]) -> str:
    """The link that the parts start with. In a list, a comma is what the last link is."""
    if parts[0].rule != "comma":
        return parts[0].rule
    last = next((part.rule for part in parts if part.rule in _LINKS[:-1]), None)
    if last is None:
        raise WordsError(parts[0], "Say “and”, “then” or “or” here.")
    return "or" if last == "or" else "and"


def _is_still_forced(effect: Effect, action: Phrase) -> bool:
    """After "force a player to A", only a "their" or "your" says who does the next action."""
    spelt = {word.spelt for word in action.words if not word.quoted}
    if len(spelt & {"their", "your"}) != 1:
        raise WordsError(action, "It is not clear who is to do this: you, or the other player.")
    if "your" in spelt:
        effect.actor = YOU
    return effect.actor != YOU


def _subject(effect: Effect, subject: Phrase, rest: tuple[Phrase, ...]) -> None:
    who = subject.parts[0]
    mood = "must" if subject.rule in ("must", "force") else "may"
    if subject.get("afterwards"):
        effect.link = THEN_SENTENCE if effect.link == SENTENCE else "then"
    if who.rule == "they" and effect.actor != YOU:
        effect.subjects += ["you may"] * (mood == "may")
        return
    if subject.rule == "force" and effect.subjects and effect.actor != YOU:
        raise WordsError(subject, "One player cannot be made to force another.")
    effect.actor = YOU
    if who.rule == YOU:
        effect.subjects += ["you may"] * (mood == "may")
        return
    if subject.rule == "you and":
        if len(rest) != 1 or rest[0].rule != "draw":
            raise WordsError(subject, "Give each player's part its own sentence.")
        effect.subjects.append("you may")
        ACTIONS["draw"](effect, rest[0])
        effect.link = SENTENCE
    if who.rule == "several":
        choose(effect, subject)
        effect.actor = THOSE_PLAYERS
    else:
        effect.actor = effect.picks(effect.player(who), who)
    if effect.actor == THAT_PLAYER and mood == "must" and _was_only_chosen(effect):
        return
    effect.subjects.append(f"{effect.actor} {mood}")


def _was_only_chosen(effect: Effect) -> bool:
    """Make "Choose a player. That player must…" one step, as newer printings do."""
    last = effect.steps[-1] if effect.steps else None
    if not last or last.verb != "choose" or last.actor != YOU or effect.subjects:
        return False
    if effect.link not in (SENTENCE, "and") or "players" in last.said["choose"]:
        return False
    effect.steps.pop()
    effect.actor = last.said["choose"]
    effect.link, effect.needs, effect.colon = last.link, last.needs, last.colon
    effect.subjects = [*last.subjects, f"{effect.actor} must"]
    return True


def _test(effect: Effect, test: Phrase) -> None:
    if test.rule == "if you have":
        add_count(effect, test["count"])
        return
    if effect.recall("card", test) != FOUND or effect.unshown is None:
        raise WordsError(test, "Only a card that has just been revealed can be tested.")
    effect.unshown = None
    kinds = listed(kinds_in(test["one of kinds"]), "or")
    effect.add(test, {"if it is": kinds})
    effect.mention("kind", kinds, test)
    effect.link = SO


def add_count(effect: Effect, count: Phrase) -> None:
    """A test of the acting player's cards, on which the rest of the sentence hangs."""
    own = YOU if effect.actor == YOU else "their"
    effect.add(count, {"if you have": " ".join(count_in(count, own))})
    effect.link = SO
