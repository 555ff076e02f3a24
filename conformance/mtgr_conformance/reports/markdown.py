"""A summary for a CI job's page."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..excerpts import one_line
from .results import GENERATOR, Results
from .tally import FAILING, cell_order, display_name, headline, matrix, row_titles, scope, tally, version_changes

MARKER = f"<!-- {GENERATOR} -->"  # tells our files from those that we must not overwrite
LISTED = 30  # cases under one heading


def code(text: str) -> str:
    """A code span, in which nothing is markup, a link or a mention."""
    text = one_line(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if len(fence) > 1 else f"`{text or ' '}`"


def plain(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&~$@#!])", r"\\\1", one_line(text))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def page(lines: Iterable[str]) -> str:
    return "\n".join([MARKER, *lines]) + "\n"


def render_markdown(runs: list[Results]) -> str:
    lines = [f"# .mtgr {plain(runs[0]['format_version'])} conformance", ""]
    for results in runs:
        note = f" ({plain(scope(results))})" if scope(results) else ""
        lines.append(f"- {code(display_name(results))}: {headline(tally(results['outcomes']))}{note}")
    if len({results["corpus"]["hash"] for results in runs}) > 1:
        lines += ["", "These runs used different versions of the corpus."]
    lines += ["", *_matrix(runs)]
    for results in runs:
        failures = [record for record in results["outcomes"] if record["status"] in FAILING]
        failures.sort(key=lambda record: record["status"])  # new failures before known ones
        entries = [
            f"{code(r['case'])}: {plain(r.get('reason', ''))}{' (known)' * (r['status'] != 'failed')}" for r in failures
        ]
        lines += _section(f"Failures of {code(display_name(results))}", entries)
    for heading, ids in version_changes(runs).items():
        lines += _section(f"{heading} in {code(display_name(runs[1]))}", [code(id) for id in ids])
    return page(lines)


def _matrix(runs: list[Results]) -> Iterator[str]:
    titles, matrices = row_titles(runs), [matrix(results) for results in runs]
    rows = []
    for key in sorted({key for cells in matrices for key in cells}, key=cell_order):
        row = [plain(f"{key[0]} {titles[key[0]]}"), key[1]]
        for counts in (cells.get(key) for cells in matrices):
            mark = counts and ("❌" if counts.failed else "⚠️" if counts.skipped else "✅")
            row.append(f"{mark} {counts.passed}/{counts.graded}" if counts else "not run")
        rows.append(row)
    return table(["Item", "Level", *(code(display_name(results)) for results in runs)], rows)


def _section(heading: str, entries: list[str]) -> list[str]:
    more = [f"and {len(entries) - LISTED:,} more"] * (len(entries) > LISTED)
    return ["", f"## {heading}", "", *(f"- {entry}" for entry in entries[:LISTED] + more)] if entries else []
