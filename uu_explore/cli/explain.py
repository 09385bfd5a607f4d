"""`uu-explore explain`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from uu_explore.cases.library import named_case
from uu_explore.cases.verdict import judge
from uu_explore.cli.shared import CASE_HELP, CLAIM_FAILS, FINE, add_judging, own_cards
from uu_explore.core.errors import InputError
from uu_explore.core.files import write_atomically
from uu_explore.core.words import listed
from uu_explore.render.stepping import export, graph
from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.story import Story, default_story, seat_of

_WRITERS: dict[str, Callable[[Story], str | bytes]] = {
    ".html": export.web_page,
    ".md": export.markdown,
    ".txt": export.plain_text,
    ".svg": lambda story: graph.svg(LinkGraph(story.steps), export.caption(story)),
    ".png": lambda story: graph.png(LinkGraph(story.steps), export.caption(story)),
    ".dot": lambda story: graph.dot_source(LinkGraph(story.steps), export.caption(story)),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("case", metavar="FILE_OR_ID", help=CASE_HELP)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="OUT",
        help="write a page that steps (.html), text (.md, .txt) or the graph (.svg, .png, .dot)",
    )
    parser.add_argument("--player", metavar="NAME", help="show only what this player may know")
    add_judging(parser)


def run(args: Namespace) -> int:
    output: Path | None = args.output
    if output and output.suffix.lower() not in _WRITERS:
        raise InputError(f"the name must end in {listed(_WRITERS, 'or')}.", str(output))
    verdict = judge(named_case(args.case, own_cards(args), args.base), args.limit)
    story = default_story(verdict)
    story = replace(story, seat=seat_of(story.line, args.player))
    if output:
        _write(output, _WRITERS[output.suffix.lower()](story), verdict.case.file)
    else:
        print(export.plain_text(story), end="")
    return CLAIM_FAILS if any(result.status == "fails" for result in verdict.claims) else FINE


def _write(output: Path, content: str | bytes, case_file: str) -> None:
    with suppress(OSError):
        if output.samefile(case_file):
            raise InputError("this is the case itself. Give another name.", str(output))
    write_atomically(output, content)
    print(f"Wrote {output}")
