"""The `power` command."""

import sys
from pathlib import Path

import click

from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.errors import UserError, suggestion
from mtgr_conformance.reports.folder import write_generated

from ..cli import corpus_roots, folder_option, output_option


@click.command("power")
@click.option("--fault", "ids", multiple=True, metavar="ID", help="Try only this named fault, and write no report.")
@folder_option
@output_option
def power_command(ids: tuple[str, ...], folder: str | None, output: Path) -> None:
    """Measure how many faulty implementations the corpus catches. Fail if one is not caught."""
    from . import report
    from .named import try_fault
    from .record_faults import record_faults
    from .replay_faults import replay_faults
    from .state_faults import state_faults
    from .subjects import subjects_of
    from .validator_faults import validator_faults

    corpus = load_corpus(corpus_roots(folder))
    subjects = subjects_of(corpus)
    valid = [subject for subject in subjects if subject.case.expect == "valid"]
    faults = [*validator_faults(corpus, subjects), *record_faults(valid), *replay_faults(valid), *state_faults(valid)]
    known = [fault.id for fault in faults]
    for id in ids:
        if id not in known:
            raise UserError(f"there is no named fault {id}{suggestion(id, known)}")
    results = [try_fault(fault) for fault in faults if not ids or fault.id in ids]
    missed = [result for result in results if not (result.caught_by or result.shown_by)]
    for result in results if ids else missed:
        print(f"{result.id}: " + (f"caught by {result.caught_by}" if result.caught_by else "not caught"))
    if not ids:
        write_generated(output, {"power.md": report.named_report(results)})
        print(*report.named_scores(results), f"wrote {output / 'power.md'}", sep="\n")
    sys.exit(1 if missed else 0)
