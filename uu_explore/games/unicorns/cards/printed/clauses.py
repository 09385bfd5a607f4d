"""Reading a printed clause into steps: who acts, and which word links each step to the last."""

from __future__ import annotations

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed import (
    answers,
    hand_actions,
    stable_actions,
    tails,
    turn_actions,
)
from uu_explore.games.unicorns.cards.printed.nouns import count_in, kinds_in, plural
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    IF_NOT,
    IF_THEY_DO,
    MODE,
    SENTENCE,
    SO,
    THAT_PLAYER,
    THEN_SENTENCE,
    YOU,
    Effect,
)
from uu_explore.games.unicorns.cards.printed.turn_actions import ban, choose
from uu_explore.games.unicorns.cards.vocabulary import BY_CARD, IF_SO

_ACTIONS = hand_actions.ACTIONS | stable_actions.ACTIONS | turn_actions.ACTIONS | answers.ACTIONS
_LINKS = ("and", "then", "or", "comma")


def read_clause(effect: Effect, clause: Phrase, lead: str = SENTENCE) -> None:
    """Add the steps of one sentence. `lead` links it to the sentence before."""
    if lead == THEN_SENTENCE and effect.actor != YOU:
        raise WordsError(clause, "It is not clear who is to do this.")
    if lead == IF_THEY_DO and effect.actor == YOU:
        raise WordsError(clause, "No other player has been asked to do anything.")
    if lead in (MODE, IF_NOT):
        effect.forget_since(0)
    effect.link, effect.needs = lead, -1
    effect.actor = effect.actor if lead == IF_THEY_DO else YOU
    forced, steps = False, len(effect.steps)
    for at, part in enumerate(clause.parts):
        if part.name in _LINKS:
            link = _meaning_of(clause.parts[at:])
            # A tail adds no step, so the link before it may be the one that counts.
            if link == "or" or effect.link == "and":
                effect.link = link
            if link == "or":
                effect.forget_since(clause.span.start)
            steps = len(effect.steps)
        elif part.name in _ACTIONS:
            goes_on = effect.actor != YOU and not effect.subjects and effect.link != SO
            if goes_on and part.get("this card"):
                raise WordsError(part, "It is not clear who is to do this.")
            if goes_on and forced:
                forced = _is_still_forced(effect, part)
            if not answers.takes_the_card(effect, part):
                _ACTIONS[part.name](effect, part)
            for step in effect.steps[steps:]:
                step.forced = forced
        elif part.name == "ban":
            _subject(effect, part, ())
            ban(effect, part)
        elif part.name == "silently":
            tails.silently(effect, part)
        elif part.name == "only if":
            _only_if(effect, part)
        elif part.name == "instead":
            effect.instead = part.span
        elif part.name == "modes":
            effect.colon = len(effect.subjects)
        elif part.name.startswith("if "):
            _test(effect, part)
        else:
            _subject(effect, part, clause.parts[at + 1 :])
            forced = part.name == "force"
    if any(step.link == "or" and step.span.start >= clause.span.start for step in effect.steps):
        effect.forget_since(clause.span.start)


def _meaning_of(parts: tuple[Phrase, ...]) -> str:
    """The link that the parts start with. In a list, a comma is what the last link is."""
    if parts[0].name != "comma":
        return parts[0].name
    last = next((part.name for part in parts if part.name in _LINKS[:-1]), None)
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
    mood = "may" if subject.name in ("may", "you and") else "must"
    if (who.name, mood) == ("any player", "may"):
        raise WordsError(
            subject, "It is not clear whether you pick one player, or all of them may."
        )
    if subject.get("afterwards"):
        if effect.link in ("or", MODE, IF_NOT) or not effect.steps:
            raise WordsError(subject, "Nothing is done before this.")
        effect.link = {SENTENCE: THEN_SENTENCE, "and": "then"}.get(effect.link, effect.link)
    if who.name == "they" and effect.actor != YOU:
        effect.subjects += ["you may"] * (mood == "may")
        return
    if subject.name == "force" and effect.subjects and effect.actor != YOU:
        raise WordsError(subject, "One player cannot be made to force another.")
    effect.actor = YOU
    if who.name == YOU:
        effect.subjects += ["you may"] * (mood == "may")
        return
    if subject.name == "you and":
        if [part.name for part in rest] != ["draw"] or effect.link != SENTENCE or effect.subjects:
            raise WordsError(subject, "Give each player's part its own sentence.")
        effect.subjects.append("you may")
        _ACTIONS["draw"](effect, rest[0])
        effect.link = SENTENCE
    if who.name == "several":
        choose(effect, subject)
        effect.actor = effect.recall("players", who)
    else:
        effect.actor = effect.picks(effect.player(who), who)
    if effect.actor == THAT_PLAYER and mood == "must" and _was_only_chosen(effect):
        return
    effect.subjects.append(f"{effect.actor} {mood}")
    if having := subject.get("having"):
        if not effect.actor.startswith("each"):
            raise WordsError(having, "A player cannot be picked by what they have.")
        kinds = plural(kinds_in(having["one of kinds"]))
        amount = "exactly 0" if having.get("lacks") else "at least 1"
        effect.add(having, {"if you have": f"{amount} {kinds}{BY_CARD * (kinds == 'unicorns')}"})
        effect.link = SO


def _only_if(effect: Effect, test: Phrase) -> None:
    """A test of whoever does a replacement, without which it does not apply."""
    if not effect.trigger.startswith("instead") or len(effect.steps) > 1:
        raise WordsError(test, "Put this test before the action.")
    if (test.parts[0].name == YOU) != (effect.actor == YOU) or effect.player(test.parts[1]) != YOU:
        raise WordsError(test, "Only a player's own cards can be counted.")
    effect.conditions["only if"] = "fewer cards than the hand limit"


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
    if test.name == "if you have":
        add_count(effect, test["count"])
        return
    effect.recall("card", test)
    if "this" in effect.mentions:
        raise WordsError(test, "It is not clear which card the marked words mean.")
    shown = {} if effect.unshown else {"shown": IF_SO}
    effect.unshown = None
    kinds = listed(kinds_in(test["one of kinds"]), "or")
    effect.add(test, {"if it is": kinds} | shown)
    effect.mention("kind", kinds, test)
    effect.link = SO


def add_count(effect: Effect, count: Phrase) -> None:
    """A test of the acting player's cards, on which the rest of the sentence hangs."""
    own = YOU if effect.actor == YOU else "their"
    effect.add(count, {"if you have": " ".join(count_in(count, own))})
    effect.link = SO
