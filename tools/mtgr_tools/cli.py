"""The editors' commands."""

import os
import shlex
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.config.settings import Config
from mtgr_conformance.corpus import Corpus, corpus_root, load_corpus
from mtgr_conformance.corpus.scryfall import read_bulk_file
from mtgr_conformance.errors import UserError
from mtgr_conformance.excerpts import one_line
from mtgr_conformance.files import BUILT_IN_CORPUS, CHECKOUT
from mtgr_conformance.reports.folder import write_generated

folder_option = click.option(
    "--mtgr-corpus",
    "--corpus",
    "folder",
    metavar="DIR",
    help="A folder of cases. Default: the config's, or the suite's.",
)
output_option = click.option("--output", "-o", type=Path, default="reports", metavar="DIR", show_default=True)


def corpus_roots(folder: str | None, *, making: bool = False) -> list[Path]:
    if folder:
        return [corpus_root(folder)]
    listed = Config(Path.cwd(), making_corpus=making).corpus
    built_in = corpus_root("builtin")
    return [root for root in listed if root != built_in] or [built_in]


def _roots_to_edit(folder: str | None) -> list[Path]:
    roots = corpus_roots(folder, making=True)
    if roots[0] == corpus_root("builtin") and not (CHECKOUT and Path.cwd().is_relative_to(CHECKOUT)):
        raise UserError("outside the suite's checkout, name a folder for your cases with --mtgr-corpus")
    return roots


def _shown(path: Path) -> str:
    if not CHECKOUT and path.is_relative_to(BUILT_IN_CORPUS):
        return f"built-in {path.relative_to(BUILT_IN_CORPUS).as_posix()}"
    return os.path.relpath(path) if path.absolute().is_relative_to(Path.cwd()) else str(path)


@click.command("new")
@click.argument("id")
@click.argument("cards", nargs=-1)
@click.option("--hand", multiple=True, metavar="CARD", help="A card in PlayerA's hand.")
@click.option("--opponent", multiple=True, metavar="CARD", help="A card of PlayerB's.")
@click.option("--twin", metavar="ID", help="The valid case to start from.")
@click.option("--requirement", metavar="ID", help="What it tests. If that is unclear, the choices are listed.")
@click.option("--title", help="Short, unique and in the present tense.")
@click.option("--why", help="The point that this case alone makes.")
@folder_option
def new_command(folder: str | None, **request: Any) -> None:
    """Start a case: a valid one from PlayerA's CARDS, or an invalid one from its twin."""
    from .scaffold import Request, scaffold

    roots = _roots_to_edit(folder)
    for path in scaffold(Corpus(roots), roots[0], Request(**request)):
        print(one_line(f"wrote {_shown(path)}"))
    option = f" --mtgr-corpus={shlex.quote(folder)}" if folder else ""
    print(one_line(f"Edit both, then run: mtgr-conformance lint {request['id']}{option}"))


@click.command("settle")
@click.argument("id")
@click.argument("verdict", type=click.Choice(("valid", "invalid")))
@click.option("--ruling", required=True, help="What the format's editors decided, as a sentence.")
@click.option("--source", required=True, help="Where they decided it: a link, or a decision's number.")
@click.option("--twin", metavar="ID|FILE", help="For invalid: a valid case, or a corrected copy of the file.")
@click.option("--lines", metavar="LINES", help="For invalid: where the fault may be reported, such as 30-36,41.")
@click.option("--requirement", metavar="ID", help="The one that the ruling is on. Default: the case's first.")
@folder_option
def settle_command(folder: str | None, **settlement: Any) -> None:
    """Make an undecided case valid or invalid, retire its old id, and record the ruling."""
    from .settle import Settlement, settle

    for case in settle(load_corpus(_roots_to_edit(folder)), Settlement(**settlement)):
        print(one_line(f"wrote {case.id}{', which is ahead of the reference' if case.ahead else ''}"))
    print(one_line(f"retired {settlement['id']}"))


@click.command("renumber")
@click.argument("numbers", metavar="FILE", type=Path)
@click.option("--edition", required=True, type=click.DateTime(["%Y-%m-%d"]), help="The day that it takes effect.")
@folder_option
def renumber_command(numbers: Path, edition: datetime, folder: str | None) -> None:
    """Move to a new edition of the Comprehensive Rules. Each line of FILE has an old number and a new one."""
    from .renumber import renumber

    changed = renumber(load_corpus(_roots_to_edit(folder)), numbers, edition.date().isoformat())
    print(f"changed {changed:,} files")


@click.command("lint")
@click.argument("cases", nargs=-1)
@click.option("--cards", type=Path, metavar="FILE", help="A Scryfall bulk file, to compare texts and types with.")
@folder_option
def lint_command(cases: tuple[str, ...], cards: Path | None, folder: str | None) -> None:
    """Check cases against their tags, each other and the reference. CASES are ids, files or folders; default: all."""
    from .lint import lint

    roots = corpus_roots(folder)
    oracle = {card["name"]: card for card in read_bulk_file(cards)} if cards else None
    count, faults, notes = lint(roots, cases, oracle)
    if not count and not faults:
        raise UserError(f"{', '.join(map(str, roots))} has no cases")
    for note in notes:
        print(one_line(f"{_shown(note.path)}:{note.line}: note: {note.cause}"))
    for fault in faults:
        print(one_line(f"{_shown(fault.path)}:{fault.line or 1}: {fault.cause}"))
    print(f"{count:,} cases, {len(faults)} faults")
    sys.exit(1 if faults else 0)


@click.command("coverage")
@folder_option
@output_option
def coverage_command(folder: str | None, output: Path) -> None:
    """Count each item's cases. Fail if anything lacks a valid or an invalid case."""
    from .coverage import Coverage

    coverage = Coverage(load_corpus(corpus_roots(folder)))
    write_generated(output, {"coverage.json": coverage.as_json()})
    gaps = list(map(one_line, coverage.gaps()))
    print(*map(one_line, coverage.counts()), *gaps, f"{len(gaps)} gaps; wrote {output / 'coverage.json'}", sep="\n")
    sys.exit(1 if gaps else 0)
