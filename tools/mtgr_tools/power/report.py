"""The power reports."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from mtgr_conformance.reports.markdown import code, page, plain, table

from .named import NamedResult

if TYPE_CHECKING:  # they need mutmut, which only the mutant run does
    from .mutant_runs import MutantResult
    from .mutants import Mutant

    MutantResults = Sequence[tuple[Mutant, MutantResult]]


def named_scores(results: Sequence[NamedResult]) -> Iterator[str]:
    for kind in dict.fromkeys(result.kind for result in results):
        of_kind = [result for result in results if result.kind == kind]
        caught, undecided = sum(bool(each.caught_by) for each in of_kind), sum(bool(each.shown_by) for each in of_kind)
        score = f"{kind}: {caught:,} of {len(of_kind) - undecided:,} caught"
        yield f"{score}; {undecided} more change only undecided cases" if undecided else score


def named_report(results: Sequence[NamedResult]) -> str:
    def catcher(result: NamedResult) -> str:
        if result.shown_by:
            return f"not graded: {code(result.shown_by)}"
        return code(result.caught_by) if result.caught_by else "**not caught**"

    head = "# Named faults\n\nFrom `mtgr-conformance power`: the corpus against the reference with one fault put in.\n"
    rows = [[result.kind, plain(result.id), catcher(result)] for result in results]
    scores = [f"- {score}" for score in named_scores(results)]
    return page([head, *scores, "", *table(["Kind", "Fault", "Caught by"], rows)])


def mutant_scores(results: "MutantResults") -> list[str]:
    counts = Counter(result.verdict for _, result in results)
    wrong, survived = counts["wrong answer"], counts["survived"]
    share = f" ({wrong / (wrong + survived):.1%})" if wrong + survived else ""
    return [
        f"caught by a wrong answer: {wrong:,} of the {wrong + survived:,} that do not crash or hang{share}",
        f"caught by a crash or hang: {counts['crash or hang']:,}",
        f"survived: {survived:,}",
    ]


def mutant_report(results: "MutantResults", scope: str, corpus_hash: str) -> str:
    counts: Counter[tuple[str, str]] = Counter((mutant.file, result.verdict) for mutant, result in results)
    verdicts = ("wrong answer", "crash or hang", "survived")
    rows = [
        [code(file), *(str(counts[file, each]) for each in verdicts)] for file in sorted({file for file, _ in counts})
    ]
    lines = [
        "# Mutants\n",
        f"From `mtgr-conformance power --mutants`, with the corpus {code(corpus_hash[:19])}: {plain(scope)}.\n",
        *(f"- {score}" for score in mutant_scores(results)),
        "",
        *table(["File", "Wrong answer", "Crash or hang", "Survived"], rows),
        "\n## Survivors\n\nEach is a gap in the corpus, or changes nothing that is graded.",
    ]
    survivors = [(each.file, *each.change(), result.test) for each, result in results if result.verdict == "survived"]
    for (file, line, before), same in groupby(survivors, lambda survivor: survivor[:3]):
        lines.append(f"\n{plain(file)}:{line} {code(before)}")
        for *_, after, undecided in same:
            lines.append(f"- {code(after)}" + (f" changes {code(undecided)}" if undecided else ""))
    return page(lines)
