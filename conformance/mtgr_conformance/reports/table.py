"""A run in figures: its table of items, and its totals."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..corpus import LEVELS
from ..corpus.catalogue import FORMAT
from ..roles import ROLES
from ..roles.tally import Results, SavedOutcome, Tally, decision_of, row_order, tally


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
        self.cells = {key: tally(group) for key, group in outcomes.items()}
        self.titles: dict[str, str] = {item: results["items"].get(item, "") for item in sorted(items, key=row_order)}
        used = {column for _, column in self.cells}
        self.columns = [column for column in COLUMNS if column in used]

    def row(self, row: str) -> list[Tally | None]:
        return [self.cells.get((row, column)) for column in self.columns]


def row_titles(matrices: Iterable[Matrix]) -> dict[str, str]:
    titles = {item: title for matrix in matrices for item, title in matrix.titles.items()}
    return {item: titles[item] for item in sorted(titles, key=row_order)}


def headline(results: Results) -> str:
    counts = tally(results["outcomes"])
    known = f" ({counts.known:,} known)" if counts.known else ""
    declined = f" ({counts.declined:,} declined)" if counts.declined else ""
    text = f"{counts.passed:,} passed, {counts.failed:,} failed{known}, {counts.skipped:,} skipped{declined}"
    not_run = sum(results["roles"].values()) - len(results["outcomes"])
    return f"{text}, {not_run:,} not run" if not_run else text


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
