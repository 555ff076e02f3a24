"""Counting outcomes. Only a pass counts as one: not a known failure, and not a skip."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..corpus import LEVELS
from ..corpus.catalogue import FORMAT
from .results import ROLE_NAMES, Record, Results

FAILING = ("failed", "known-failure")
DECLINED = "declined"


class Tally(NamedTuple):
    passed: int = 0
    failed: int = 0
    known: int = 0  # among the failed
    skipped: int = 0
    declined: int = 0  # among the skipped
    undecided: int = 0

    @property
    def graded(self) -> int:
        return self.passed + self.failed + self.skipped

    @property
    def status(self) -> str:
        return "failed" if self.failed else "skipped" if self.skipped else "passed"

    @property
    def is_unsupported(self) -> bool:
        """A writer that lacks a feature still writes the few records on it that do not use it."""
        return self.declined > 0 and 2 * self.declined >= self.graded

    @property
    def ratio(self) -> str:
        return "not supported" if self.is_unsupported and not self.failed else f"{self.passed}/{self.graded}"


class Column(NamedTuple):
    role: str
    level: str | None  # only a validator's tests differ in level

    @property
    def title(self) -> str:
        return self.level or ROLE_NAMES[self.role]


COLUMNS = (
    *(Column("validate", level) for level in LEVELS),
    *(Column(role, None) for role in ROLE_NAMES if role != "validate"),
)


def tally(records: Iterable[Record]) -> Tally:
    count: Counter[str] = Counter()
    for record in records:
        count[record["status"]] += 1
        if record["status"] == "skipped" and record.get("reason") == DECLINED:
            count[DECLINED] += 1
    known = count["known-failure"]
    return Tally(count["passed"], count["failed"] + known, known, count["skipped"], count[DECLINED], count["undecided"])


def outcomes_of(results: Results, role: str) -> list[Record]:
    return [record for record in results["outcomes"] if record["role"] == role]


def decision_of(item: str) -> str:
    return item.partition(".")[0]


def rows_of(record: Record) -> set[str]:
    """A case counts for its item and for each check that it breaks, just as --mtgr-decision selects it."""
    return {record["item"], *(f"{FORMAT}.{check}" for check in record.get("checks", ()))}


def row_order(row: str) -> tuple[str, int, str]:
    return decision_of(row), len(row), row


class Matrix:
    """One run's graded tests, by row and column. Each item has a row, and so has each whole decision."""

    def __init__(self, results: Results) -> None:
        records: defaultdict[tuple[str, Column], list[Record]] = defaultdict(list)
        items: set[str] = set()
        for record in results["outcomes"]:
            if record["status"] != "undecided":
                column = Column(record["role"], record["level"] if record["role"] == "validate" else None)
                items |= (rows := rows_of(record))
                for row in rows | set(map(decision_of, rows)):
                    records[row, column].append(record)
        self.cells = {key: tally(group) for key, group in records.items()}
        self.titles: dict[str, str] = {item: results["items"].get(item, "") for item in sorted(items, key=row_order)}
        used = {column for _, column in self.cells}
        self.columns = [column for column in COLUMNS if column in used]

    def row(self, row: str) -> list[Tally | None]:
        return [self.cells.get((row, column)) for column in self.columns]


def row_titles(matrices: Iterable[Matrix]) -> dict[str, str]:
    titles = {item: title for matrix in matrices for item, title in matrix.titles.items()}
    return {item: titles[item] for item in sorted(titles, key=row_order)}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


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


def finding(record: Record) -> str:
    """What a converter's files showed of one item."""
    words = [record.get("reason", "shown").replace("-", " ")]
    if words == ["required"]:
        words = ["required, but not shown"]
    if "count" in record:
        words.append(counted(record["count"], "time"))
    if "files" in record:
        words.append(f"in {counted(record['files'], 'file')}")
    return " ".join(words) + (f": {record['advice']}" if "advice" in record else "")
