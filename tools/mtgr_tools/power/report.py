"""The power reports."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from mtgr_conformance.reports.markdown import code, page, plain, table

from .named import NamedResult

if TYPE_CHECKING:  # it needs mutmut, which only the mutant run does
    from .measurement import MutantResult

MANA_RULES = "decisions/"
SURVIVORS = {
    "place": "Give other lines or check numbers, or none, in ways that the judge accepts",
    "undecided": "Change the answer on an undecided case",
    "ungraded": "Change only what no fair case can grade, for the reason given",
    "other": "Others",
}


class Score(NamedTuple):
    name: str
    caught: int
    counted: int
    target: float

    def __str__(self) -> str:
        return f"{self.name}: {self.caught:,} of {self.counted:,} caught ({self.caught / self.counted:.1%})"

    @property
    def is_met(self) -> bool:
        return self.caught >= self.target * self.counted


def named_scores(results: list[NamedResult]) -> list[Score]:
    caught = Counter(result.kind for result in results if result.caught_by)
    return [Score(kind, caught[kind], total, 1) for kind, total in Counter(result.kind for result in results).items()]


def named_report(results: list[NamedResult]) -> str:
    lines = [
        "# Named faults\n\nFrom `mtgr-conformance power`: the corpus against the reference with one fault put in.\n"
    ]
    lines += [f"- {score}" for score in named_scores(results)]
    rows = [[r.kind, plain(r.name), code(r.caught_by) if r.caught_by else "**not caught**"] for r in results]
    return page([*lines, "", *table(["Kind", "Fault", "Caught by"], rows)])


def mutant_scores(results: "list[MutantResult]", only: str) -> list[Score]:
    scores = []
    parts = [(only, only)] if only else [("mana and symbol rules", MANA_RULES), ("whole reference", "")]
    for name, prefix in parts:
        target = 1 if prefix.startswith(MANA_RULES) else 0.95
        fates = Counter(result.fate for result in results if result.mutant.variant.file.startswith(prefix))
        scores.append(Score(name, fates["caught"], fates["caught"] + fates["survived"], target))
    return [score for score in scores if score.counted]


def mutant_report(results: "list[MutantResult]", scores: list[Score], corpus_hash: str) -> str:
    return page([*_mutant_lines(results, scores, corpus_hash), *_survivor_lines(results)])


def _mutant_lines(results: "list[MutantResult]", scores: list[Score], corpus_hash: str) -> Iterator[str]:
    yield f"# Mutants\n\nFrom `mtgr-conformance power --mutants`, with the corpus {code(corpus_hash[:19])}.\n"
    yield from (f"- {score}" for score in scores)
    crashes = sum(result.manner == "crash" for result in results)
    yield f"\n{crashes:,} of those caught crash or hang."
    yield "The figures leave out mutants that change only a message, or nothing."
    yield "Those that change nothing are listed, with reasons, in [harmless](../tools/mtgr_tools/power/harmless).\n"
    fates = Counter((result.mutant.variant.file, result.fate) for result in results)
    columns = ("caught", "survived", "message", "nothing")
    rows = [[code(file), *(str(fates[file, fate]) for fate in columns)] for file in sorted({file for file, _ in fates})]
    rows.append(["all", *(str(sum(result.fate == fate for result in results)) for fate in columns)])
    yield from table(["File", "Caught", "Survived", "Only a message", "No change"], rows)


def _survivor_lines(results: "list[MutantResult]") -> Iterator[str]:
    groups = {title: [result for result in results if result.manner == key] for key, title in SURVIVORS.items()}
    yield "\n## Survivors\n\nAll of these count against the corpus.\n"
    rows = [
        [title, str(sum(result.mutant.variant.file.startswith(MANA_RULES) for result in group)), str(len(group))]
        for title, group in groups.items()
    ]
    yield from table(["What they do", "Mana and symbol rules", "Whole reference"], rows)
    for title, group in groups.items():
        if group:
            yield f"\n### {title}"
        for place, same in groupby(group, _place):
            yield f"\n{place}"
            yield from (f"- {code(result.mutant.after)} {plain(result.note)}".rstrip() for result in same)


def _place(result: "MutantResult") -> str:
    mutant = result.mutant
    return f"{mutant.variant.file}:{mutant.line} {code(mutant.before)}"
