"""Counting outcomes. Only a pass counts as one: not a known failure, and not a skip."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..corpus import LEVELS
from ..corpus.catalogue import FORMAT
from .results import Record, Results

FAILING = ("failed", "known-failure")


class Tally(NamedTuple):
    passed: int
    failed: int  # known failures among them
    skipped: int
    known: int
    undecided: int

    @property
    def graded(self) -> int:
        return self.passed + self.failed + self.skipped


def tally(records: Iterable[Record]) -> Tally:
    count = Counter(record["status"] for record in records)
    known = count["known-failure"]
    return Tally(count["passed"], count["failed"] + known, count["skipped"], known, count["undecided"])


def row_of(item: str) -> str:
    """Summaries give each decision item a row, and the numbered checks one between them."""
    return FORMAT if item.startswith(f"{FORMAT}.") else item


def row_titles(runs: Iterable[Results], row: Callable[[str], str] = row_of) -> dict[str, str]:
    titles: dict[str, str] = {}
    for results in runs:
        for item in {record["item"] for record in results["outcomes"]}:
            titles[row(item)] = "The rest of the format" if row(item) == FORMAT else results["items"].get(item, "")
    return dict(sorted(titles.items(), key=lambda pair: cell_order((pair[0], LEVELS[0]))))


def cell_order(cell: tuple[str, str]) -> tuple[str, int, str, int]:
    item, level = cell
    return item.partition(".")[0], len(item), item, LEVELS.index(level)


def matrix(results: Results, row: Callable[[str], str] = row_of) -> dict[tuple[str, str], Tally]:
    """By row and level, in order, for those with a graded case."""
    cells: dict[tuple[str, str], list[Record]] = {
        (id, level): [] for id in row_titles([results], row) for level in LEVELS
    }
    for record in results["outcomes"]:
        cells[row(record["item"]), record["level"]].append(record)
    return {key: counts for key, records in cells.items() if (counts := tally(records)).graded}


def display_name(results: Results) -> str:
    implementation = results["implementation"]
    return " ".join(filter(None, (implementation["name"], implementation["version"])))


def told_apart(runs: list[Results]) -> list[Results]:
    """Runs of one name and version get their position after the version."""
    names = Counter(map(display_name, runs))
    numbered = []
    for number, results in enumerate(runs, 1):
        implementation = results["implementation"]
        if names[display_name(results)] > 1:
            version = f"{implementation['version'] or ''} (run {number})".lstrip()
            implementation = {**implementation, "version": version}
        numbered.append({**results, "implementation": implementation})
    return numbered


def scope(results: Results) -> str:
    """Empty for a whole run of the suite's own corpus; otherwise how the run differs from one."""
    selection, ran, cases = results["selection"], len(results["outcomes"]), results["corpus"]["cases"]
    parts = [f"partial run, {ran:,} of {cases:,} cases"] * selection["partial"]
    parts += [f"level {selection['level']}"] * (selection["level"] != LEVELS[-1])
    parts += [f"{kind} {', '.join(selection[kind])}" for kind in ("decisions", "rules") if selection[kind]]
    parts += ["interrupted"] * selection["interrupted"] + ["custom corpus"] * (not results["corpus"]["built_in"])
    return "; ".join(parts)


def headline(counts: Tally) -> str:
    known = f" ({counts.known:,} known)" if counts.known else ""
    return f"{counts.passed:,} passed, {counts.failed:,} failed{known}, {counts.skipped:,} skipped"


def changes(before: Results, after: Results) -> dict[str, list[str]]:
    """The cases whose outcome differs, among those that both runs had."""
    earlier = {record["case"]: record["status"] for record in before["outcomes"]}
    pairs = [(r["case"], earlier[r["case"]], r["status"]) for r in after["outcomes"] if r["case"] in earlier]
    return {
        "Newly failing": [id for id, old, new in pairs if new in FAILING and old not in FAILING],
        "Newly passing": [id for id, old, new in pairs if new == "passed" != old],
        "Newly skipped": [id for id, old, new in pairs if new == "skipped" != old],
    }


def version_changes(runs: list[Results]) -> dict[str, list[str]]:
    """The kinds of change that there are, if these are two runs of one implementation."""
    if len(runs) != 2 or runs[0]["implementation"]["name"] != runs[1]["implementation"]["name"]:
        return {}
    return {heading: ids for heading, ids in changes(*runs).items() if ids}


def disagreements(runs: list[Results]) -> list[str]:
    """The undecided cases that one implementation accepts and another rejects."""
    verdicts: dict[str, set[str]] = {}
    for results in runs:
        for record in results["outcomes"]:
            if record["status"] == "undecided":
                verdicts.setdefault(record["case"], set()).add(record.get("reason", ""))
    return sorted(id for id, said in verdicts.items() if said >= {"accepted", "rejected"})
