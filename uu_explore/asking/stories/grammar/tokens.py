"""Cutting a story into tokens, each with its meaning and its place in the text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uu_explore.asking.stories.grammar.lexicon import ING, PAST, PLAIN, Lexicon, Meaning, S, plain
from uu_explore.asking.vocabulary import BEFORE_A_NAME

_PIECES = (
    r"\+ ?[24](?:['’]?e?d)?\b|\b[24]\+",
    r"[^\W_]+(?:['’‘`][^\W_]+)*['’]?",
    r"[.?!;:,()\n&+=/—]|(?<!\w)[-–*•]+(?!\w)",
)
"""A penalty card such as +4, a word, or a stop."""
_PIECE = re.compile("|".join(_PIECES))
_STOPS = {"?": "?", ":": ":", "=": ":", **dict.fromkeys(".!;\n", "."), "(": "(", ")": ")"}
_COPIES = re.compile(r"x(\d+)|(\d+)x")
_SEAT = re.compile(r"p\d")
_NOISE = re.compile(r"a?(?:h[ae]){2,}h?|lo+l+|lmf?ao+|[a-z]{4,}ly|\d\d[fm]|k{3,}")
_ACTING = ("verb", "auxiliary", "mood", "s")


class Token(NamedTuple):
    tag: str
    """As in `Meaning`; or `stop`, `s` for a possessive ending, `copies` or `unknown`."""
    value: str
    form: str
    start: int
    end: int


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    has_s: bool = False


def tokens_in(text: str, lexicon: Lexicon) -> list[Token]:
    words, found = list(_words(text, lexicon)), []
    place = 0
    while place < len(words):
        size, meaning = _everyday_name(text, words, place, lexicon) or _longest(
            words, place, lexicon
        )
        first, last = words[place], words[place + size - 1]
        found.append(Token(*meaning, first.start, last.end))
        if last.has_s:
            found.append(Token("s", "", PLAIN, last.end, last.end))
        place += size
    return _with_names(text, found)


def _words(text: str, lexicon: Lexicon) -> Iterator[_Word]:
    for match in _PIECE.finditer(text):
        typed, (start, end) = match[0], match.span()
        word = plain(typed).replace(" ", "")
        if re.fullmatch(r"\+[24]e?d", word):
            yield _Word(f"{word[:2]}ed", start, end)
        elif typed.lower() in ("it's", "it’s") or (
            word == "its" and re.match(r" (a|an|the|my|his|her|just|not|only|in|\d+)\b", text[end:])
        ):
            yield from (_Word("it", start, end), _Word("is", start, end))
        elif typed.lower() in ("we're", "we’re"):
            yield from (_Word("we", start, end), _Word("are", start, end))
        elif word in lexicon.short_forms and not (len(word) == 1 and typed.isupper()):
            yield from (_Word(part, start, end) for part in lexicon.short_forms[word].split())
        elif re.search(r"\w['’]e?d$", typed, re.IGNORECASE) and (word[:-1],) in lexicon.phrases:
            yield _Word(word[:-1] + "ed", start, end)
        elif re.search("['’]s$", typed, re.IGNORECASE) and not _starts_a_name(text, match, lexicon):
            yield _Word(_respelt(word[:-1], typed, lexicon), start, end, has_s=True)
        else:
            word = {"&": "and", "+": "and", "2+": "+2", "4+": "+4"}.get(word, word)
            yield _Word(_respelt(word, typed, lexicon), start, end, typed.endswith(("s'", "s’")))


def _starts_a_name(text: str, match: re.Match[str], lexicon: Lexicon) -> bool:
    """Whether a possessive is part of a card's name, as in Dragon's Breath."""
    following = _PIECE.search(text, match.end())
    return following is not None and (plain(match[0]), plain(following[0])) in lexicon.phrases


def _respelt(word: str, typed: str, lexicon: Lexicon) -> str:
    """A long word that is one slip from a word of the game, and is not known itself."""
    word = re.sub(r"([a-z])\1{2,}", r"\1", word)
    if len(word) < 6 or word in lexicon.known or not word.isalpha():
        return word
    from rapidfuzz.distance import OSA

    slips = 1 if len(word) < 11 or typed.endswith("corn") else 2
    near = (
        (OSA.distance(word, other, score_cutoff=slips), other)
        for other in lexicon.spellings
        if other[:2] == word[:2]
    )
    distance, best = min(near, key=lambda each: each[0], default=(slips + 1, word))
    # A short word with one letter changed is more often another word: “scared” is not “scaled”.
    is_another_word = len(word) == len(best) < 8 and sorted(word) != sorted(best)
    return best if distance <= slips and not is_another_word else word


def _everyday_name(
    text: str, words: Sequence[_Word], place: int, lexicon: Lexicon
) -> tuple[int, Meaning] | None:
    """“Redirect” is a card in “I play redirect” and “Bo's Redirect”, but not in “I redirect it”."""
    before = words[place - 1].text if place else "."
    is_a_noun = (
        re.sub("(s|ed|d)$", "", before) in ("play", "use", "have", "ha") or before in BEFORE_A_NAME
    )
    is_a_subject = [word.text for word in words[place + 1 : place + 2]] in (["is"], ["says"])
    is_inside = before[0].isalnum() or is_a_subject
    is_capital = text[words[place].start].isupper() and is_inside and not text.isupper()
    for phrase, name in lexicon.everyday.items() if is_a_noun or is_capital else ():
        if tuple(word.text for word in words[place : place + len(phrase)]) == phrase:
            return len(phrase), Meaning("card", name)
    return None


def _longest(words: Sequence[_Word], place: int, lexicon: Lexicon) -> tuple[int, Meaning]:
    for size in range(min(lexicon.longest, len(words) - place), 0, -1):
        run = words[place : place + size]
        meaning = lexicon.phrases.get(tuple(word.text for word in run))
        is_whole = not any(word.has_s for word in run[:-1])
        if (
            meaning
            and is_whole
            and (meaning.tag == "card" or not _cuts_a_name(words, place, size, lexicon))
        ):
            return size, meaning
    word = words[place].text
    if not word[0].isalnum():
        return 1, Meaning("stop", _STOPS.get(word, ","))
    if number := re.fullmatch(r"([0-9]{1,4})(st|nd|rd|th|s)?", word):
        tag = "number" if number[2] in (None, "s") else "ordinal"
        return 1, Meaning(tag, number[1], S if number[2] == "s" else "digits")
    if seats := re.fullmatch("([2-9])p", word):
        return 1, Meaning("seats", seats[1])
    if _NOISE.fullmatch(word):
        return 1, Meaning("harmless", word)
    if copies := _COPIES.fullmatch(word[:4]):
        return 1, Meaning("copies" if copies[1] else "number", copies[1] or copies[2])
    return 1, Meaning("unknown", word)


def _cuts_a_name(words: Sequence[_Word], place: int, size: int, lexicon: Lexicon) -> bool:
    """Whether a phrase's last word starts a card's name, as in “a big unicorn”."""
    last = place + size - 1
    runs = (tuple(word.text for word in words[last : last + more]) for more in (2, 3))
    found = (lexicon.phrases.get(run) for run in runs if len(run) > 1)
    return size > 1 and any(each and each.tag == "card" for each in found)


def _with_names(text: str, tokens: Sequence[Token]) -> list[Token]:
    """An unknown word is a name if it somewhere stands where only a person can."""
    tokens = list(_seat_labels(text, tokens))
    edge = Token("stop", ".", PLAIN, 0, 0)
    padded = [edge, *(each for each in tokens if each.tag not in ("harmless", "mark")), edge, edge]
    names = {token.value for token in tokens if token.tag == "name"}
    for before, token, after, then in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        typed = text[token.start : token.end]
        between = text[before.end : token.start].lower().split()
        has_its_noun = between[-1:] == ["game"] or (between and typed.istitle())
        if before.tag in ("modifier", "owner") and has_its_noun:
            before = edge  # “In our game Ann played”
        if token.tag == "unknown" and _is_a_name(typed, before, after, then):
            names.add(token.value)
        elif (
            token.tag == "unknown"
            and typed.endswith("s")
            and before.tag in ("verb", "preposition", "card")
            and after.tag in ("card", "kind", "zone")
        ):
            names.add(token.value[:-1])
        elif (typed == "Will" and (after.form == S or after.tag == "mood")) or (
            typed.lower() == "will" and after.form == PAST
        ):
            names.add("will")
        elif (
            token.tag == "verb"
            and token.form != ING
            and (typed[0].isupper() or (before.tag == "stop" and after.tag == "mood"))
            and not typed.isupper()
            and " " not in typed
            and (
                after.tag in ("s", "mood")
                or (
                    after.tag == "verb" and after.form != ING and token.value not in ("have", "get")
                )
            )
        ):
            names.add(re.sub("['’]s$", "", typed.lower()))
    found = []
    for token in tokens:
        word = plain(text[token.start : token.end]).removesuffix("s" * (token.tag == "verb"))
        if token.tag == "unknown" and token.value[:-1] in names and token.value.endswith("s"):
            found += [token._replace(tag="name", value=token.value[:-1]), token._replace(tag="s")]
        elif token.tag == "unknown" and token.value in names:
            found.append(token._replace(tag="name"))
        elif (
            token.tag in ("verb", "auxiliary")
            and word in names
            and (text[token.start].isupper() or token.form == PLAIN)
        ):
            found.append(token._replace(tag="name", value=word))
        else:
            found.append(token)
    return found


def _seat_labels(text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    """“Player A”, “player 2”, “P1” and a bare “B” are names."""
    skip, has_letters = False, re.search(r"\bB\b|[Pp]layer A\b|\bA['’]s", text) is not None
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        typed = re.sub("['’]s$", "", text[token.start : token.end])
        label = re.sub("['’]s$", "", text[following.start : following.end]) if following else ""
        is_article = (
            following is not None
            and following.tag in ("card", "kind", "colour", "unknown")
            and (following.form == PLAIN)
        )
        if skip:
            skip = False
        elif following and typed.lower() == "player" and re.fullmatch("[A-H1-8]", label):
            skip = True
            name = label if label.isalpha() else f"p{label}"
            yield Token("name", name.lower(), PLAIN, token.start, following.end)
        elif token.tag != "s" and (_SEAT.fullmatch(typed.lower()) or re.fullmatch("[B-H]", typed)):
            yield token._replace(tag="name", value=typed.lower())
        elif (
            typed == "A"
            and following
            and (following.tag in _ACTING or (has_letters and not is_article))
        ):
            yield token._replace(tag="name", value="a")
        else:
            yield token


def _is_a_name(typed: str, before: Token, after: Token, then: Token) -> bool:
    if (
        len(typed) > 4 and typed.lower().endswith(("corn", "corns", "ing", "ed"))
    ) or before.tag in ("modifier", "owner"):
        return False
    opens = before.tag in ("stop", "link", "relation", "judgement") or before[:2] == ("verb", "say")
    acts = (after.tag == "verb" and (after.form != ING or typed.istitle())) or (
        after.tag == "card" and after.form in (S, PAST)
    )
    acts |= after[:2] == ("auxiliary", "be") and then.form == ING and then.tag in ("verb", "card")
    if (
        typed.istitle()
        and before.tag == "stop"
        and after.tag == "unknown"
        and after.value.endswith("ed")
    ):
        return True
    if (
        after.tag == "s"
        or (opens and (acts or after.tag == "mood"))
        or (before.tag == "relation" and typed.istitle())
    ):
        return True
    if before[:2] in (("preposition", "on"), ("preposition", "from")) and after.tag == "stop":
        return len(typed) < 8
    if before.tag == "auxiliary" and before.value != "be" and after.tag in ("verb", "mood", "card"):
        return True
    if after[:2] == ("stop", ":") and then.tag in ("card", "number"):
        return opens
    if typed.istitle():
        return (
            after[:2] == ("modifier", "only")
            or before.tag != "stop"
            or after.tag in (*_ACTING, "link")
        )
    return False
