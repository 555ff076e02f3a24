"""Runs the mutants, and sorts the survivors into those that are left out and those that count."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from mtgr_conformance.corpus import Corpus
from mtgr_conformance.corpus.yaml_file import YamlFile

from .mutants import Mutant
from .reach import Reach
from .variants import Verdict, judge_variants

HARMLESS = Path(__file__).with_name("harmless")


class MutantResult(NamedTuple):
    mutant: Mutant
    fate: str  # caught, survived, message or nothing
    manner: str = ""  # of those caught, crash; of survivors, a key of report.SURVIVORS
    note: str = ""


def mutant_results(
    corpus: Corpus, mutants: list[Mutant], advance: Callable[[int], None] | None
) -> Iterator[MutantResult]:
    harmless = {
        (entry["file"], entry["line"], after): entry
        for path in sorted(HARMLESS.glob("*.yaml"))
        for entry in YamlFile(path, "harmless-mutants").data or ()
        for after in entry["mutants"]
    }
    yield from (MutantResult(mutant, "message") for mutant in mutants if mutant.in_message)
    # The harmless ones are run too: one that a case catches is caught, whatever the list says.
    to_run = [mutant for mutant in mutants if not mutant.in_message]
    verdicts = judge_variants([mutant.variant for mutant in to_run], corpus, Reach(corpus))
    for done, (mutant, verdict) in enumerate(zip(to_run, verdicts, strict=True), 1):
        yield _result(mutant, verdict, harmless.get(mutant.key))
        if advance:
            advance(done)


def _result(mutant: Mutant, verdict: Verdict, listed: dict[str, str] | None) -> MutantResult:
    if verdict.caught_by:
        return MutantResult(mutant, "caught", "crash" if verdict.broke_down else "")
    if verdict.changes_problems:
        return MutantResult(mutant, "survived", "place", verdict.changes_problems)
    if verdict.changes_undecided:
        return MutantResult(mutant, "survived", "undecided", verdict.changes_undecided)
    if listed and listed["changes"] in ("message", "nothing"):
        return MutantResult(mutant, listed["changes"])
    return MutantResult(mutant, "survived", *((listed["changes"], listed["why"]) if listed else ("other",)))
