"""The `trail` command."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from mtgr_reference import LimitError

from ..errors import FileError
from ..excerpts import aligned, one_line, visible
from .game_files import described, format_option, read_input


@click.command()
@format_option
@click.argument("file")
def trail(style: str, file: str) -> None:
    """Show which source made which mana, and what became of it."""
    from ..trail import read_trail

    data = read_input(file)
    try:
        games, problems = read_trail(data)
    except LimitError as error:
        raise FileError(Path(file), error.line, str(error)) from None
    if style == "json":
        print(json.dumps({"file": file, "games": games, "problems": [problem._asdict() for problem in problems]}))
    else:
        _print_tables(games)
        if problems:
            print("The file has problems, so its trail may be wrong:", *described(file, data, problems[:10]), sep="\n")
    sys.exit(1 if problems else 0)


def _print_tables(games: list[dict[str, Any]]) -> None:
    from ..trail import COLUMNS, caveat, table_rows

    print_table = _print_fitted if sys.stdout.isatty() else _print_plain
    for number, game in enumerate(games, 1):
        if number > 1:
            print()
        print(one_line(f"Game {number}: {' against '.join(game['players'])}"))
        if words := caveat(game):
            print(words)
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
