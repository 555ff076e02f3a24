"""The power reports."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from mtgr_conformance.reports.markdown import code, page, plain, table

from .named import NamedResult

if TYPE_CHECKING:  # it needs mutmut, which only the mutant run does
    from .measurement import MutantResult

MANA_RULES = "decisions/"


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


def mutant_scores(results: "list[MutantResult]") -> list[Score]:
    scores = []
    for name, prefix, target in (("mana and symbol rules", MANA_RULES, 1), ("whole reference", "", 0.95)):
        fates = Counter(result.fate for result in results if result.mutant.variant.file.startswith(prefix))
        scores.append(Score(name, fates["caught"], fates["caught"] + fates["survived"], target))
    return [score for score in scores if score.counted]


def mutant_report(results: "list[MutantResult]", corpus_hash: str) -> str:
    return page(_mutant_lines(results, corpus_hash))


def _mutant_lines(results: "list[MutantResult]", corpus_hash: str) -> Iterator[str]:
    yield f"# Mutants\n\nFrom `mtgr-conformance power --mutants`, with the corpus {code(corpus_hash[:19])}.\n"
    yield from (f"- {score}" for score in mutant_scores(results))
    crashes = sum(result.fate == "caught" and bool(result.note) for result in results)
    yield f"\n{crashes:,} of those caught crash or hang."
    yield "The figures leave out mutants that change only a message, or nothing."
    yield "Those that change nothing are listed, with reasons, in [harmless](../tools/mtgr_tools/power/harmless).\n"
    fates = Counter((result.mutant.variant.file, result.fate) for result in results)
    columns = ("caught", "survived", "message", "nothing")
    rows = [[code(file), *(str(fates[file, fate]) for fate in columns)] for file in sorted({file for file, _ in fates})]
    rows.append(["all", *(str(sum(result.fate == fate for result in results)) for fate in columns)])
    yield from table(["File", "Caught", "Survived", "Only a message", "No change"], rows)
    yield "\n## Survivors"
    previous = None
    for mutant, fate, note in results:
        if fate == "survived":
            if (place := f"{mutant.variant.file}:{mutant.line} {code(mutant.before)}") != previous:
                yield f"\n{place}"
            yield f"- {code(mutant.after)} {plain(note)}".rstrip()
            previous = place
