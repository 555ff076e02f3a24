"""Commands about .mtgr files: check and trail."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

import mtgr_reference
from mtgr_reference import LimitError, Problem, limits
from mtgr_reference.cards import PrintedCosts

from ..errors import FileError, UserError
from ..excerpts import aligned, clipped, one_line, visible
from ..files import read_bytes
from . import complain
from .progress import progress
from .scryfall import read_printed_costs

LONG_JOB_BYTES = 1_000_000
LONG_JOB_FILES = 500

format_option = click.option(
    "--format", "style", type=click.Choice(("text", "json")), default="text", help="For people, or for programs."
)


@click.command()
@click.option("--level", type=click.Choice(mtgr_reference.LEVELS), default="card", help="The highest level to check.")
@format_option
@click.option("--cards", type=Path, metavar="FILE", help="A Scryfall bulk file, for newer cards.")
@click.argument("paths", nargs=-1, required=True)
def check(level: str, style: str, cards: Path | None, paths: tuple[str, ...]) -> None:
    """Check files, folders or standard input (-) with the reference."""
    costs = read_printed_costs(cards) if cards else None
    names = [name for path in paths for name in _files_under(path)]
    invalid = unchecked = 0
    with progress("Checking", len(names), len(names) > LONG_JOB_FILES) as advance:
        for done, name in enumerate(names, 1):
            try:
                data = _read(name)
                problems = _check(name, data, level, costs, may_show_progress=not advance)
            except UserError as error:
                complain(error)
                unchecked += 1
                continue
            invalid += bool(problems)
            if style == "json":
                print(json.dumps({"file": name, "problems": [problem._asdict() for problem in problems]}))
            elif problems:
                print("\n".join(_described(name, data, problems)))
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


def _read(name: str) -> bytes:
    if name != "-":
        return read_bytes(name, limits.MAX_FILE_BYTES)
    if not sys.stdin:
        raise UserError("standard input is closed")
    data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
    if len(data) > limits.MAX_FILE_BYTES:
        raise UserError(f"standard input is over the limit of {limits.MAX_FILE_BYTES:,} bytes")
    return data


def _check(name: str, data: bytes, level: str, costs: PrintedCosts | None, may_show_progress: bool) -> list[Problem]:
    with progress("Checking", data.count(b"\n"), may_show_progress and len(data) > LONG_JOB_BYTES) as advance:

        def observer(game: object, line: Any) -> None:
            if advance and line.number % 1000 == 0:
                advance(line.number)

        try:
            return mtgr_reference.check(mtgr_reference.decode(data), level, costs, observer if advance else None)
        except LimitError as error:
            raise FileError(Path(name), error.line, str(error)) from None


def _described(name: str, data: bytes, problems: list[Problem]) -> Iterator[str]:
    lines = data.split(b"\n")
    for problem in problems:
        origin = f"check {problem.check}" if problem.check else f"{problem.level} level"
        yield one_line(f"{name}:{problem.line}: {problem.message} [{origin}, {problem.requirement}]")
        yield f"{problem.line:6} | {visible(clipped(mtgr_reference.decode(lines[problem.line - 1]), 240))}"
    if len(problems) >= limits.MAX_PROBLEMS:
        yield one_line(f"{name}: any further problems are not shown")


@click.command()
@format_option
@click.argument("file")
def trail(style: str, file: str) -> None:
    """Show which source made which mana, and what became of it."""
    from ..trail import read_trail

    data = _read(file)
    try:
        games, problems = read_trail(data)
    except LimitError as error:
        raise FileError(Path(file), error.line, str(error)) from None
    if style == "json":
        print(json.dumps({"file": file, "games": games, "problems": [problem._asdict() for problem in problems]}))
    else:
        _print_tables(games)
        if problems:
            print("The file has problems, so its trail may be wrong:", *_described(file, data, problems[:10]), sep="\n")
    sys.exit(1 if problems else 0)


def _print_tables(games: list[dict[str, Any]]) -> None:
    from ..trail import COLUMNS, table_rows

    print_table = _print_fitted if sys.stdout.isatty() else _print_plain
    for number, game in enumerate(games, 1):
        print("\n" * (number > 1) + one_line(f"Game {number}: {' against '.join(game['players'])}"))
        if not game["turns"]:
            print("No mana is recorded.")
        for turn in game["turns"]:
            print("\n" + one_line(f"Turn {turn['turn']}, {turn['player']}" if turn["turn"] else "Pregame"))
            print_table(COLUMNS, table_rows(turn))


def _print_fitted(header: Sequence[str], rows: list[tuple[str, ...]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in header), box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*map(one_line, row[:-1]), visible(row[-1]))
    Console(markup=False, emoji=False, highlight=False).print(table)


def _print_plain(header: Sequence[str], rows: list[tuple[str, ...]]) -> None:
    """For a file or a pipe: nothing is wrapped, so that it can be searched."""
    lines = [header]
    for *cells, details in rows:
        first, *others = details.split("\n")
        lines += [(*cells, first), *((*[""] * len(cells), other) for other in others)]
    print("\n".join(aligned(lines)))
