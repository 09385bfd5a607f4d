"""Reading the files of words in `cards/asking/`."""

from __future__ import annotations

from uu_explore.core.data import data_dir
from uu_explore.core.document import Node, read_document


def word_file(name: str) -> dict[str, Node]:
    """The file's sections. It is read afresh, so that a rebuilt index sees any edit."""
    return read_document(data_dir("cards") / "asking" / f"{name}.yaml").entries(name)


def phrases_in(node: Node) -> list[str]:
    """The phrases of a text that has commas between them."""
    return [each.strip() for each in node.text("a list of phrases").split(",")]
