"""The `uu-explore` command."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from uu_explore.cli.commands import COMMANDS
from uu_explore.cli.output import OutputError, guarded_output
from uu_explore.cli.shared import BAD_INPUT, FINE, complain
from uu_explore.core.errors import InputError
from uu_explore.core.words import suggest

_INTERRUPTED = 130
_PIPE_CLOSED = 141
_TOUR_OPTIONS = ("--dir", "--no-browser", "--port")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    try:
        with guarded_output():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except InputError as problem:
        complain(problem)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OutputError as problem:
        if problem.pipe_closed:
            return _PIPE_CLOSED
        complain(problem)
        return BAD_INPUT


def _run(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="uu-explore",
        description="A referee for Unstable Unicorns, its Diamond Edition, and UNOcorns. "
        "With no command, it opens the tour in JupyterLab.",
        epilog="Exit status: 0 if all is well, 1 if a claim fails, 2 for bad input.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    if not words or words[0].partition("=")[0] in _TOUR_OPTIONS:
        words = ["tour", *words]
    if not words[0].startswith("-") and words[0] not in COMMANDS:
        raise InputError(_no_command(words))
    for name, summary in COMMANDS.items():
        # A flag that could be shortened would break when another with the same start is added.
        command = commands.add_parser(
            name, help=summary, description=f"{name}: {summary}.", allow_abbrev=False
        )
        # Only the command that was asked for is imported, to keep start-up quick.
        if name == words[0]:
            module = import_module(f"uu_explore.cli.{name}")
            module.configure(command)
            return int(module.run(command.parse_intermixed_args(words[1:])))
    if not parser.parse_args(words).version:
        parser.error("the command must come first")
    from importlib.metadata import version

    print(f"uu-explore {version('uu-explore')}")
    return FINE


def _no_command(words: list[str]) -> str:
    from uu_explore.cases.saving.link_format import is_link

    if is_link(words[0]):
        return "that is a link to a case. For its verdict, put 'verdict' before it."
    return f"there is no command '{words[0]}'.{_advice_for(words)}"


def _advice_for(words: list[str]) -> str:
    """A sentence, with a leading space, on what to type when the first word is no command."""
    if os.path.isfile(words[0]):
        return " For a case's verdict, put 'outcomes' before its file."
    hint = suggest(words[0], COMMANDS)
    if len(" ".join(words).split()) > 2:
        return f"{hint} To put a question, start with 'uu-explore ask'."
    return hint or " 'uu-explore --help' lists them."
