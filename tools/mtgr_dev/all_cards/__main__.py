"""The command line."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from random import Random

import click

from mtgr_conformance.corpus.scryfall import read_bulk_file
from mtgr_conformance.errors import UserError, suggestion
from mtgr_conformance.files import write_atomically
from mtgr_reference import validate

from .oracle import Face, faces_of
from .report import false_alarms, finding_line, report_lines
from .subjects import GROUPS, Subject, subjects_of
from .tally import VERDICTS, Finding, Tally


@click.command()
@click.argument("bulk_file", type=Path)
@click.option("--group", "groups", multiple=True, type=click.Choice(list(GROUPS)), help="Only this group.")
@click.option("--card", "names", multiple=True, metavar="NAME", help="Only this card or face.")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="At most N of each group, picked at random.")
@click.option("--seed", type=int, default=0, show_default=True, help="For the sample and for generic mana.")
@click.option("--list", "listed", multiple=True, type=click.Choice(VERDICTS), help="Print each, before the figures.")
@click.option("--save", type=Path, metavar="DIR", help="Write the listed records into this new folder.")
def main(
    bulk_file: Path,
    groups: tuple[str, ...],
    names: tuple[str, ...],
    sample: int | None,
    seed: int,
    listed: tuple[str, ...],
    save: Path | None,
) -> None:
    """Measures the reference on right and wrong records of the cards in a Scryfall bulk file.

    Exits 1 if it rejects a right record.
    """
    try:
        if save and not listed:
            raise UserError("--save writes what --list names; add --list false-alarm or --list missed")
        if save and save.exists():
            raise UserError(f"{save} exists already; name a new folder")
        faces = _named(faces_of(read_bulk_file(bulk_file)), names)
        chosen = [
            each
            for group in dict.fromkeys(groups or GROUPS)
            for each in _sampled(subjects_of(faces, group), sample, seed)
        ]
        if not chosen:
            raise UserError(f"{bulk_file}: no spell or ability to write records for")
        tallies = _measure(chosen, seed, listed, save)
    except UserError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
    click.echo("\n".join(report_lines(tallies)))
    sys.exit(1 if false_alarms(tallies.values()).count else 0)


def _named(faces: Iterable[Face], names: tuple[str, ...]) -> list[Face]:
    listed = list(faces)
    known = {name for face in listed for name in (face.card, face.name)}
    for name in names:
        if name not in known:
            raise UserError(f"the file has no card named {name!r}{suggestion(name, known)}")
    return [face for face in listed if not names or face.card in names or face.name in names]


def _sampled(subjects: list[Subject], size: int | None, seed: int) -> list[Subject]:
    return Random(seed).sample(subjects, size) if size and size < len(subjects) else subjects


def _measure(subjects: list[Subject], seed: int, listed: tuple[str, ...], save: Path | None) -> dict[str, Tally]:
    tallies = {subject.group: Tally() for subject in subjects}
    findings = (each for subject in subjects for each in tallies[subject.group].measure(subject, validate, seed))
    for number, finding in enumerate((each for each in findings if each.verdict in listed), 1):
        click.echo(finding_line(finding))
        if save:
            _save(finding, number, save)
    return tallies


def _save(finding: Finding, number: int, folder: Path) -> None:
    if finding.text:
        words = re.findall(r"[a-z0-9]+", f"{finding.subject.card[:60]} {finding.kind}".lower())
        write_atomically(folder / finding.verdict / f"{number}-{'-'.join(words)}.mtgr", finding.text)


if __name__ == "__main__":
    main()
