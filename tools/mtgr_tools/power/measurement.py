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


def _result(mutant: Mutant, verdict: Verdict, harmless: dict[str, str] | None) -> MutantResult:
    if verdict.caught_by:
        return MutantResult(mutant, "caught", "by a crash" if verdict.broke_down else "")
    if verdict.changes_undecided:
        return MutantResult(mutant, "survived", f"changes the answer on the undecided case {verdict.changes_undecided}")
    return MutantResult(mutant, harmless["changes"], harmless["why"]) if harmless else MutantResult(mutant, "survived")
