"""Where the packaged cards and notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

PREBUILT = _PACKAGE / "_data" / "prebuilt"
"""Only in a browser, where reading YAML is slow: the cards' files parsed, and `ask`'s index."""


def data_dir(name: str) -> Path:
    """The folder `cards` or `notebooks`: inside a wheel, or beside the package in a clone."""
    packaged = _PACKAGE / "_data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name
