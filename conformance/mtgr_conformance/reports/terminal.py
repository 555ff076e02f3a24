"""Results as terminal text."""

from collections import Counter
from collections.abc import Iterator

from ..excerpts import aligned, one_line
from .results import Results
from .tally import cell_order, changes, disagreements, display_name, headline, matrix, row_titles, scope, tally


def summary_table(results: Results) -> Iterator[str]:
    titles, previous = row_titles([results]), None
    rows = [("item", "level", "passed", "failed", "skipped", "")]
    for (item, level), counts in matrix(results).items():
        title = "" if item == previous else titles[item]
        rows.append((item, level, str(counts.passed), str(counts.failed), str(counts.skipped), title))
        previous = item
    yield from aligned(rows, right=range(2, 5))
    skips = Counter(record["reason"] for record in results["outcomes"] if record["status"] == "skipped")
    yield from (f"{count} skipped: {reason}" for reason, count in skips.items())
    yield _total(results)


def comparison(runs: list[Results]) -> Iterator[str]:
    matrices = [matrix(results) for results in runs]
    rows = [("item", "level", *map(display_name, runs))]
    for key in sorted({key for cells in matrices for key in cells}, key=cell_order):
        rows.append(
            (*key, *(f"{cells[key].passed}/{cells[key].graded}" if key in cells else "-" for cells in matrices))
        )
    yield from aligned(rows, right=range(2, 2 + len(runs)))
    yield ""
    for results in runs:
        yield f"{one_line(display_name(results))}: {_total(results)}"
    if len({results["corpus"]["hash"] for results in runs}) > 1:
        yield "These runs used different versions of the corpus."
    sections = changes(runs[0], runs[1]) if len(runs) == 2 else {}
    sections["Undecided cases on which they disagree"] = disagreements(runs)
    for heading, ids in sections.items():
        if len(runs) > 1:
            yield f"\n{heading}: {len(ids)}"
            yield from (f"  {one_line(id)}" for id in ids)


def _total(results: Results) -> str:
    counts, note = tally(results["outcomes"]), one_line(scope(results))
    return f"{headline(counts)}; {counts.undecided} undecided (u), not graded" + (f" ({note})" if note else "")
