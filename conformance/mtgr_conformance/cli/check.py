"""The `check` command."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import click

import mtgr_reference
from mtgr_reference import REASONS, CardFacts, Examination, LimitError, card_facts
from mtgr_reference.record import Line

from ..corpus.scryfall import read_bulk_file
from ..errors import FileError, UserError
from ..excerpts import clipped, one_line
from ..files import files_under
from . import complain
from .game_files import described, format_option, read_input
from .progress import progress

LONG_JOB_BYTES = 1_000_000
LONG_JOB_FILES = 500
_SUBJECTS = {"cast": "casts", "mana ability": "mana_abilities"}

T = TypeVar("T")


@click.command()
@click.option("--level", type=click.Choice(mtgr_reference.LEVELS), default="card", help="The highest level to check.")
@click.option("--all", "show_all", is_flag=True, help="Print the repeats of a problem too.")
@click.option("--unjudged", is_flag=True, help="List the casts and mana abilities that could not be judged, and why.")
@format_option
@click.option("--cards", type=Path, metavar="FILE", help="A Scryfall bulk file, for newer cards.")
@click.argument("paths", nargs=-1, required=True)
def check(level: str, show_all: bool, unjudged: bool, style: str, cards: Path | None, paths: tuple[str, ...]) -> None:
    """Check files, folders or standard input (-) with the reference."""
    facts = _within_memory(cards, lambda: card_facts(read_bulk_file(cards))) if cards else card_facts()
    names = [name for path in paths for name in _files_under(path)]
    counts = {"valid": 0, "invalid": 0, "not checked": 0}

    def check_one(name: str, may_show_progress: bool) -> str:
        data = read_input(name)
        found = _examine(name, data, level, facts, may_show_progress)
        problems = found.problems
        if style == "json":
            print(
                json.dumps(
                    {"file": name, "problems": [each._asdict() for each in problems], **_extent(found, unjudged)}
                )
            )
        else:
            for line in chain(described(name, data, problems, fold=not show_all), _notes(name, found, unjudged)):
                print(line)
        return "invalid" if problems else "valid"

    with progress("Checking", len(names), len(names) > LONG_JOB_FILES) as advance:
        for done, name in enumerate(names, 1):
            try:
                counts[_within_memory(Path(name), partial(check_one, name, may_show_progress=not advance))] += 1
            except UserError as error:
                complain(error)
                counts["not checked"] += 1
            if advance:
                advance(done)
    if style == "text":
        print(", ".join(f"{number} {what}" for what, number in counts.items() if number or what != "not checked"))
    sys.exit(2 if counts["not checked"] else 1 if counts["invalid"] else 0)


def _extent(found: Examination, lists_unjudged: bool) -> dict[str, Any]:
    """How far the `card` level could judge a file."""
    extent: dict[str, Any] = {}
    if found.counts:
        unjudged: Counter[str] = Counter(each.what for each in found.unjudged)
        extent["judged"] = {
            key: {"judged": found.counts[what] - unjudged[what], "total": found.counts[what]}
            for what, key in _SUBJECTS.items()
        }
    if unknown := _unknown_cards(found):
        extent["unknown_cards"] = list(unknown)
    if lists_unjudged:
        extent["unjudged"] = [{**each._asdict(), "reason": REASONS[each.why]} for each in found.unjudged]
    return extent


def _unknown_cards(found: Examination) -> dict[str, int]:
    """Each with the first line that it kept from being judged."""
    return {each.card: each.line for each in reversed(found.unjudged) if each.why == "unknown-card" and each.card}


def _notes(name: str, found: Examination, lists_unjudged: bool) -> Iterator[str]:
    if lists_unjudged:
        for line, what, why, card in found.unjudged:
            yield one_line(
                f"{name}:{line}: note: this {what} was not judged: {REASONS[why]}{f' ({card})' if card else ''}"
            )
        for key, share in _extent(found, False).get("judged", {}).items():
            yield one_line(f"{name}: {share['judged']:,} of {share['total']:,} {key.replace('_', ' ')} were judged")
    if unknown := _unknown_cards(found):
        cards = clipped("; ".join(sorted(unknown)), 300)
        yield one_line(
            f"{name}:{min(unknown.values())}: note: a rule gave way, as the card facts are missing or incomplete for "
            f"{cards}. Give --cards a newer Scryfall bulk file."
        )


def _within_memory(path: Path, work: Callable[[], T]) -> T:
    """Left alone, running out of memory would exit 1, which reads as a verdict."""
    with suppress(MemoryError):  # leaving the block frees what the work held, so that there is room to report it
        return work()
    raise FileError(path, None, "out of memory")


def _files_under(path: str) -> list[str]:
    if path == "-" or not os.path.isdir(path):
        return [path]
    names = sorted(map(str, files_under(Path(path))))
    if not names:
        raise FileError(Path(path), None, "the folder holds no .mtgr file")
    return names


def _examine(name: str, data: bytes, level: str, facts: CardFacts, may_show_progress: bool) -> Examination:
    with progress("Checking", data.count(b"\n"), may_show_progress and len(data) > LONG_JOB_BYTES) as advance:

        def observer(state: object, line: Line[Any], entries: object) -> None:
            if advance and line.number % 1000 == 0:
                advance(line.number)

        try:
            return mtgr_reference.examine(mtgr_reference.decode(data), level, facts, observer if advance else None)
        except LimitError as error:
            raise FileError(Path(name), error.line, str(error)) from None
