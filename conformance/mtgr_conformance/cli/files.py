"""The `check` command."""

import json
import os
import sys
from itertools import count
from pathlib import Path

import click

import mtgr_reference
from mtgr_reference import CardFacts, LimitError, Problem

from ..errors import FileError, UserError
from . import complain
from .game_files import described, format_option, read_input
from .progress import progress
from .scryfall import read_bulk_file

LONG_JOB_BYTES = 1_000_000
LONG_JOB_FILES = 500


@click.command()
@click.option("--level", type=click.Choice(mtgr_reference.LEVELS), default="card", help="The highest level to check.")
@format_option
@click.option("--cards", type=Path, metavar="FILE", help="A Scryfall bulk file, for newer cards.")
@click.argument("paths", nargs=-1, required=True)
def check(level: str, style: str, cards: Path | None, paths: tuple[str, ...]) -> None:
    """Check files, folders or standard input (-) with the reference."""
    costs = mtgr_reference.card_facts(read_bulk_file(cards)) if cards else None
    names = [name for path in paths for name in _files_under(path)]
    invalid = unchecked = 0
    with progress("Checking", len(names), len(names) > LONG_JOB_FILES) as advance:
        for done, name in enumerate(names, 1):
            try:
                data = read_input(name)
                problems = _check(name, data, level, costs, may_show_progress=not advance)
            except UserError as error:
                complain(error)
                unchecked += 1
                continue
            invalid += bool(problems)
            if style == "json":
                print(json.dumps({"file": name, "problems": [problem._asdict() for problem in problems]}))
            elif problems:
                print("\n".join(described(name, data, problems)))
            if advance:
                advance(done)
    if style == "text":
        print(
            f"{len(names) - invalid - unchecked} valid, {invalid} invalid"
            + f", {unchecked} not checked" * bool(unchecked)
        )
    sys.exit(2 if unchecked else 1 if invalid else 0)


def _files_under(path: str) -> list[str]:
    if path == "-" or not os.path.isdir(path):
        return [path]
    listings = os.walk(path, onerror=_unreadable)
    names = sorted(str(Path(top, name)) for top, _, files in listings for name in files if _is_mtgr(name))
    if not names:
        raise FileError(Path(path), None, "the folder holds no .mtgr file")
    return names


def _is_mtgr(name: str) -> bool:
    return name.lower().endswith(".mtgr")


def _unreadable(error: OSError) -> None:
    raise FileError(Path(error.filename), None, f"cannot read this folder: {error.strerror}")


def _check(name: str, data: bytes, level: str, costs: CardFacts | None, may_show_progress: bool) -> list[Problem]:
    with progress("Checking", 2 * data.count(b"\n"), may_show_progress and len(data) > LONG_JOB_BYTES) as advance:
        steps = count(1)

        def observer() -> None:
            if advance and (step := next(steps)) % 1000 == 0:
                advance(step)

        try:
            return mtgr_reference.check(mtgr_reference.decode(data), level, costs, observer if advance else None)
        except LimitError as error:
            raise FileError(Path(name), error.line, str(error)) from None
