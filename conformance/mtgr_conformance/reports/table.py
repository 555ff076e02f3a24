"""A run in figures: its table of items, and its totals."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..corpus import LEVELS
from ..corpus.catalogue import FORMAT
from ..roles import ROLES
from ..roles.tally import FAILING, Results, SavedOutcome, decision_of, row_order, tally

Counts = dict[str, int]  # of tests, by the names below and in their order, with no zeros

# What can become of a graded test. Every report uses these names and no others.
LEGEND = {
    "passed": "The answer was right.",
    "failed": "The answer was wrong, or there was none. Known failures count.",
    "declined": "A writer said that it cannot write the record.",
    "never shown": "Nothing in a converter's files shows the item.",
    "waived": "A converter's games say in Omits or Partial that they leave the item out.",
    "skipped": "The test was not judged, such as for want of a capability.",
}
SKIPS = [name for name in LEGEND if name not in ("passed", "failed")]


def name_of(outcome: SavedOutcome) -> str:
    if outcome["status"] == "skipped" and (reason := outcome.get("reason", "").replace("-", " ")) in SKIPS:
        return str(reason)
    return "failed" if outcome["status"] in FAILING else str(outcome["status"])


def counts_of(outcomes: Iterable[SavedOutcome]) -> Counts:
    counts = Counter(map(name_of, outcomes))
    return {name: counts[name] for name in LEGEND if counts[name]}


def in_words(counts: Counts) -> str:
    """One test alone, such as a converter's of an item, needs no number."""
    is_one = sum(counts.values()) == 1
    return ", ".join(name if is_one else f"{count:,} {name}" for name, count in counts.items())


class Column(NamedTuple):
    role: str
    level: str | None

    @property
    def title(self) -> str:
        return self.level or ROLES[self.role].title


COLUMNS = [Column(name, level) for name, role in ROLES.items() for level in (LEVELS if role.has_levels else [None])]


def rows_of(outcome: SavedOutcome) -> set[str]:
    """A case counts for its item and for each check that it breaks, just as --mtgr-decision selects it."""
    return {outcome["item"], *(f"{FORMAT}.{check}" for check in outcome.get("checks", ()))}


class Matrix:
    """One run's graded tests, by row and column. Each item has a row, and so has each whole decision."""

    def __init__(self, results: Results) -> None:
        outcomes: defaultdict[tuple[str, Column], list[SavedOutcome]] = defaultdict(list)
        items: set[str] = set()
        for outcome in results["outcomes"]:
            if outcome["status"] != "undecided":
                column = Column(outcome["role"], outcome["level"] if ROLES[outcome["role"]].has_levels else None)
                items |= (rows := rows_of(outcome))
                for row in rows | set(map(decision_of, rows)):
                    outcomes[row, column].append(outcome)
        self.cells = {key: counts_of(group) for key, group in outcomes.items()}
        self.titles: dict[str, str] = {item: results["items"].get(item, "") for item in sorted(items, key=row_order)}
        used = {column for _, column in self.cells}
        self.columns = [column for column in COLUMNS if column in used]

    def row(self, row: str) -> list[Counts]:
        return [self.cells.get((row, column), {}) for column in self.columns]


def row_titles(matrices: Iterable[Matrix]) -> dict[str, str]:
    titles = {item: title for matrix in matrices for item, title in matrix.titles.items()}
    return {item: titles[item] for item in sorted(titles, key=row_order)}


def headline(results: Results) -> str:
    counts, known = counts_of(results["outcomes"]), tally(results["outcomes"]).known
    failed = f"{counts.get('failed', 0):,} failed" + (f" ({known:,} known)" if known else "")
    others = {name: counts.get(name) for name in SKIPS}
    others["not run"] = sum(results["roles"].values()) - len(results["outcomes"])
    rest = (f"{count:,} {name}" for name, count in others.items() if count)
    return ", ".join([f"{counts.get('passed', 0):,} passed", failed, *rest])


def legend(runs: Iterable[Results]) -> dict[str, str]:
    used = {name_of(outcome) for results in runs for outcome in results["outcomes"]}
    return {name: meaning for name, meaning in LEGEND.items() if name in used or name not in SKIPS}


def scope(results: Results) -> str:
    """Empty for a whole run of the suite's own corpus at the highest level; otherwise how the run differs from one."""
    selection, ran, planned = results["selection"], len(results["outcomes"]), sum(results["roles"].values())
    filters = [
        f"{kind} {', '.join(selection[kind])}" for kind in ("decisions", "requirements", "rules") if selection[kind]
    ]
    parts = []
    if ran < planned:
        parts.append(f"partial run, {ran:,} of {planned:,} tests")
    elif left_out := selection.get("cases_left_out"):
        parts.append(f"partial run, {results['corpus']['cases'] - left_out:,} of {results['corpus']['cases']:,} cases")
    elif filters:
        parts.append("partial run")
    if selection["level"] != LEVELS[-1]:
        parts.append(f"level {selection['level']}")
    parts += filters
    if selection["interrupted"]:
        parts.append("interrupted")
    if selection["stopped"]:
        parts.append(f"stopped after {selection['stopped']}")
    if not results["corpus"]["built_in"]:
        parts.append("custom corpus")
    return "; ".join(parts)


def shares(results: Results) -> list[str]:
    lines = []
    for share in results["shares"]:
        part, total = share["part"], share["total"]
        lines.append(f"{share['name']}: {part:,} of {total:,}" + (f" ({part / total:.1%})" if total else ""))
    return lines
