"""The editors' commands."""

import os
import shlex
import sys
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.cli.scryfall import read_bulk_file
from mtgr_conformance.config.settings import Config
from mtgr_conformance.corpus import Corpus, corpus_root, load_corpus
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

    roots = corpus_roots(folder, making=True)
    root = roots[0]
    if root == corpus_root("builtin") and not (CHECKOUT and Path.cwd().is_relative_to(CHECKOUT)):
        raise UserError("outside the suite's checkout, name a folder for your cases with --mtgr-corpus")
    for path in scaffold(Corpus(roots), root, Request(**request)):
        print(one_line(f"wrote {_shown(path)}"))
    option = f" --mtgr-corpus={shlex.quote(folder)}" if folder else ""
    print(one_line(f"Edit both, then run: mtgr-conformance lint {request['id']}{option}"))


@click.command("lint")
@click.argument("cases", nargs=-1)
@click.option("--cards", type=Path, metavar="FILE", help="A Scryfall bulk file, to compare texts and types with.")
@folder_option
def lint_command(cases: tuple[str, ...], cards: Path | None, folder: str | None) -> None:
    """Check cases against their tags, each other and the reference. CASES are ids, files or folders; default: all."""
    from .lint import lint

    roots = corpus_roots(folder)
    oracle = {card["name"]: card for card in read_bulk_file(cards)} if cards else None
    count, faults, close_cases = lint(roots, cases, oracle)
    if not count and not faults:
        raise UserError(f"{', '.join(map(str, roots))} has no cases")
    for case, other in close_cases:
        print(one_line(f"{_shown(case.path)}:1: note: close to {other.id} ({other.title}); is its point a new one?"))
    for fault in faults:
        print(one_line(f"{_shown(fault.path)}:{fault.line or 1}: {fault.cause}"))
    print(f"{count:,} cases, {len(faults)} faults")
    sys.exit(1 if faults else 0)


@click.command("coverage")
@folder_option
@output_option
def coverage_command(folder: str | None, output: Path) -> None:
    """Write the coverage matrix and the open questions. Fail if anything lacks a valid or an invalid case."""
    from .coverage import Coverage

    coverage = Coverage(load_corpus(corpus_roots(folder)))
    files = {**coverage.pages(), "coverage.json": coverage.as_json()}
    write_generated(output, files)
    gaps = list(map(one_line, coverage.gaps()))
    print(*map(one_line, coverage.counts()), *gaps, f"{len(gaps)} gaps; wrote {', '.join(files)} in {output}", sep="\n")
    sys.exit(1 if gaps else 0)
