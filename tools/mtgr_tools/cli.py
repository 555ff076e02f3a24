"""The editors' commands."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from mtgr_conformance.config import Config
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


def _root(folder: str | None) -> Path:
    if folder:
        return corpus_root(folder)
    return next((root for root in Config(Path.cwd()).corpus if root != BUILT_IN_CORPUS), BUILT_IN_CORPUS)


def _shown(path: Path) -> str:
    return os.path.relpath(path) if path.absolute().is_relative_to(Path.cwd()) else str(path)


@click.command("new")
@click.argument("id")
@click.argument("cards", nargs=-1)
@click.option("--hand", multiple=True, metavar="CARD", help="A card in PlayerA's hand.")
@click.option("--opponent", multiple=True, metavar="CARD", help="A card of PlayerB's.")
@click.option("--twin", metavar="ID", help="The valid case to start from.")
@click.option("--requirement", metavar="ID")
@click.option("--title")
@click.option("--why")
@folder_option
def new_command(folder: str | None, **request: Any) -> None:
    """Start a case: a valid one from PlayerA's CARDS, or an invalid one from its twin."""
    from .scaffold import Request, scaffold

    root = _root(folder)
    if root == BUILT_IN_CORPUS and not (CHECKOUT and Path.cwd().is_relative_to(CHECKOUT)):
        raise UserError("outside the suite's checkout, name a folder for your cases with --mtgr-corpus")
    for path in scaffold(Corpus([root]), root, Request(**request)):
        print(f"wrote {_shown(path)}")
    print("Edit both, then run `mtgr-conformance lint`.")


@click.command("lint")
@folder_option
def lint_command(folder: str | None) -> None:
    """Check the cases against their tags, each other and the reference."""
    from .lint import lint

    cases, faults = lint(_root(folder))
    if not cases and not faults:
        raise UserError(f"{_root(folder)} has no cases")
    for fault in faults:
        print(one_line(f"{_shown(fault.path)}:{fault.line or 1}: {fault.cause}"))
    print(f"{cases:,} cases, {len(faults)} faults")
    sys.exit(1 if faults else 0)


@click.command("coverage")
@folder_option
@output_option
def coverage_command(folder: str | None, output: Path) -> None:
    """Write the coverage matrix and the open questions. Fail if anything lacks a valid or an invalid case."""
    from .coverage import Coverage

    coverage = Coverage(load_corpus([_root(folder)]))
    files = coverage.files()
    write_generated(output, files)
    gaps = list(coverage.gaps())
    print(*gaps, f"{len(gaps)} gaps; wrote {', '.join(files)} in {output}", sep="\n")
    sys.exit(1 if gaps else 0)
