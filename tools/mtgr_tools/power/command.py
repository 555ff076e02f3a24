"""The `power` command."""

import random
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from mtgr_conformance.cli.progress import progress
from mtgr_conformance.corpus import Corpus, load_corpus
from mtgr_conformance.errors import UserError, suggestion
from mtgr_conformance.reports.folder import write_generated

from ..cli import corpus_roots, folder_option, output_option


@click.command("power")
@click.option("--fault", "ids", multiple=True, metavar="ID", help="Try only this named fault, and write no report.")
@click.option("--mutants", is_flag=True, help="Run the mechanical mutants in place of the named faults. It is slow.")
@click.option("--only", default="", metavar="PATH", help="Mutate only this file or folder of the reference.")
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Run N mutants, drawn with a fixed seed.")
@folder_option
@output_option
def power_command(
    ids: tuple[str, ...], mutants: bool, only: str, sample: int | None, folder: str | None, output: Path
) -> None:
    """Measure how many faulty implementations the corpus catches. Fail if a named fault is not caught."""
    corpus = load_corpus(corpus_roots(folder))
    if mutants or only or sample:
        _run_mutants(corpus, only, sample, output)
    else:
        sys.exit(0 if _run_named_faults(corpus, ids, output) else 1)


def _run_named_faults(corpus: Corpus, ids: tuple[str, ...], output: Path) -> bool:
    from . import report
    from .named import try_fault
    from .record_faults import record_faults
    from .replay_faults import replay_faults
    from .state_faults import state_faults
    from .subjects import subjects_of
    from .validator_faults import validator_faults

    subjects = subjects_of(corpus)
    faults = [*validator_faults(corpus, subjects), *record_faults(subjects)]
    faults += [*replay_faults(subjects), *state_faults(subjects)]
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
    return not missed


def _run_mutants(corpus: Corpus, only: str, sample: int | None, output: Path) -> None:
    if not find_spec("mutmut"):
        raise UserError("mutants need mutmut: install mtgr-conformance with its `mutants` extra")
    from . import report
    from .mutant_runs import mutant_results
    from .mutants import all_mutants
    from .subjects import subjects_of

    every = list(all_mutants(corpus.catalogue.requirements, only))
    mutants = [mutant for mutant in every if not mutant.in_message]
    if not mutants:
        raise UserError(f"the reference has no file or folder {only}, or none with more than messages in it")
    left_out = len(every) - len(mutants)
    scope = f"{len(mutants):,} mutants of {only or 'the whole reference'}, leaving out {left_out:,} of message text"
    if sample and sample < len(mutants):
        mutants = [mutants[index] for index in sorted(random.Random(0).sample(range(len(mutants)), sample))]
        scope = f"a sample of {sample:,} from {scope}"
    results = []
    with progress("Mutants", len(mutants)) as advance:
        for pair in zip(mutants, mutant_results(subjects_of(corpus), mutants), strict=True):
            results.append(pair)
            if advance:
                advance(len(results))
    name = "mutants-partial.md" if only or sample else "mutants.md"
    write_generated(output, {name: report.mutant_report(results, scope, corpus.hash)})
    print(scope, *report.mutant_scores(results), f"wrote {output / name}", sep="\n")
