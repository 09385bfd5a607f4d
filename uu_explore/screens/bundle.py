"""The one script and the one style sheet that draw every screen in a browser."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from uu_explore.render.markup import asset

_FOLDER = Path(__file__).parent / "assets"
_SHARED_STYLES = ("theme.css", "stepper.css", "whole-card.css", "classroom.css", "review.css")
"""Those that exported pages and saved outputs use too."""


@cache
def script() -> str:
    """One module, in which `mountScreen` is defined. Its files share their top-level names."""
    return "\n".join([asset("stepper.js"), *_own_files(".js")])


@cache
def styles() -> str:
    return "\n".join([*map(asset, _SHARED_STYLES), *_own_files(".css"), asset("touch.css")])


def _own_files(suffix: str) -> list[str]:
    """`screen` comes first, since the others build on it."""
    paths = sorted(_FOLDER.glob(f"*{suffix}"), key=lambda path: (path.stem != "screen", path.name))
    return [path.read_text(encoding="utf-8") for path in paths]
