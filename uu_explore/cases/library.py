"""The rulings library, and finding a case by whatever the user has of it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case, read_case_file
from uu_explore.cases.saving.link_format import is_link, shortened
from uu_explore.cases.saving.links import linked_case
from uu_explore.cases.saving.rewriting import rewritten
from uu_explore.core.data import data_dir
from uu_explore.core.errors import InputError
from uu_explore.core.words import fold, suggest
from uu_explore.games.registry import DEFAULT_GAME, ruleset


@cache
def rulings(opt_in: bool = False) -> Mapping[str, Path]:
    """The file of every ruling, by its id. Those on an opt-in set are left out unless asked for."""
    paths = sorted(data_dir("cards").glob("rulings/*/*.yaml"))
    hidden = () if opt_in else ruleset(DEFAULT_GAME).opt_in_sets
    return {path.stem: path for path in paths if path.parent.name not in hidden}


def find_case(
    source: str | os.PathLike[str], own: Sequence[OwnSet] = (), base: str | None = None
) -> CaseFile:
    """The case in a file, in YAML text, in a link, or in the library."""
    if isinstance(source, os.PathLike):
        return _naming(base, read_case_file(Path(source).expanduser(), own, base))
    if isinstance(getattr(source, "case", None), str):
        raise InputError("this is a hit, or the like. Give its case, as in hit.case.")
    if not isinstance(source, str):
        raise InputError(
            f"a case is a path, YAML text, a link or a ruling's id, not {source!r:.60}."
        )
    if is_yaml_text(source) and not is_link(source):
        return _naming(base, parse_case(source, own=own, base=base))
    return named_case(source, own, base)


def is_yaml_text(source: str) -> bool:
    """Whether it is what a file holds, and not the name of one."""
    is_text = "\n" in source.strip() or ": " in source or source.lstrip().startswith("{")
    return is_text and not os.path.exists(source)


def named_case(name: str, own: Sequence[OwnSet] = (), base: str | None = None) -> CaseFile:
    """The case in the file of this name, or else in this link, or the ruling with this id."""
    if not name.strip():
        raise InputError("no case was given. Give a file, or the id of a ruling.")
    is_address = name.lstrip(" <").startswith(("http://", "https://"))
    if (is_address or is_link(name)) and not os.path.exists(name):
        try:
            return linked_case(name, base)
        except InputError as problem:
            raise InputError(problem.cause, shortened(name) if is_link(name) else None) from None
    path = os.path.expanduser(name.strip() if not os.path.exists(name) else name)
    ruling = rulings(opt_in=True).get(fold(name).replace(" ", "-"))
    if ruling and not os.path.isfile(path):
        return _naming(base, read_case_file(ruling, base=base))
    if os.path.exists(path) or Path(path).suffix or Path(path).name != path:
        return _naming(base, read_case_file(Path(path), own, base))
    advice = suggest(name, rulings()) or " To tell a story in words, use ask." * (" " in name)
    raise InputError(f"no file or ruling is called '{name[:80]}'.{advice}")


def _naming(base: str | None, case: CaseFile) -> CaseFile:
    """The case with the base that was asked for written in, so that its text stands alone."""
    return replace(case, text=rewritten(case.text, {"base": case.rules.base})) if base else case
