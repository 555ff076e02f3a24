"""A summary for a CI job's page."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..excerpts import one_line
from ..roles.converter import CONVERTER
from ..roles.converter.outcomes import finding
from ..roles.tally import Results, outcomes_of
from .causes import causes
from .comparing import display_name, have_different_corpora, short_names, version_changes
from .results import GENERATOR, roles_not_declared, verdicts
from .table import Counts, Matrix, headline, in_words, legend, row_titles, scope, shares

MARKER = f"<!-- {GENERATOR} -->"  # tells our files from those that we must not overwrite
LISTED = 30  # entries under one heading
_MARKS = {"passed": "✅", "failed": "❌", "skipped": "⚠️"}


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
        lines += _verdicts(results)
    if have_different_corpora(runs):
        lines += ["", "These runs used different versions of the corpus."]
    for results in runs:
        lines += _section(f"Causes of failure in {code(display_name(results))}, in order", list(_causes(results)))
    lines += ["", "## Tests, by item and numbered check", "", *_matrix(runs), ""]
    lines += [f"- **{name}**: {meaning}" for name, meaning in legend(runs).items()]
    for results in runs:
        skipped = [outcome for outcome in outcomes_of(results, CONVERTER.name) if outcome["status"] == "skipped"]
        entries = [plain(f"{outcome['item']}: {finding(outcome)}") for outcome in skipped]
        lines += _section(f"Not shown by {code(display_name(results))}", entries)
    for heading, ids in version_changes(runs).items():
        lines += _section(f"{heading} in {code(display_name(runs[1]))}", [code(id) for id in ids])
    return page(lines)


def _verdicts(results: Results) -> Iterator[str]:
    limits = scope(results)
    yield f"- {code(display_name(results))}: {headline(results)}" + (f" ({plain(limits)})" if limits else "")
    yield f"  - Judged by {GENERATOR} {plain(results['suite_version'])}"
    for verdict in verdicts(results):
        yield f"  - {_MARKS[verdict.tone]} {verdict.title}: **{plain(verdict.text)}**"
        yield from (f"    - {plain(sentence)}" for sentence in verdict.extent)
    if others := roles_not_declared(results):
        yield f"  - Not tested, as it does not declare them: {', '.join(others)}"
    yield from (f"  - {plain(share)}" for share in shares(results))
    yield from (f"  - Note: {code(note)}" for note in results["notes"])


def _causes(results: Results) -> Iterator[str]:
    for cause in causes(results):
        lines = [f"**{plain(cause.size)}**, {plain(cause.title)}"]
        if cause.shared.message:
            lines.append(f"Message: {code(cause.shared.message)}")
        if cause.has_cases:
            lines.append(f"Shortest: {code(cause.example)}")
        what = "Run with" if cause.arguments_select_all else "Run the shortest with"
        yield "\n  - ".join([*lines, f"{what}: {code(cause.arguments)}"])


def _matrix(runs: list[Results]) -> Iterator[str]:
    matrices = [Matrix(results) for results in runs]
    header = ["Item"]
    for name, matrix in zip(short_names(runs), matrices, strict=True):
        header += [f"{code(name)} {column.title}" if len(runs) > 1 else column.title for column in matrix.columns]
    rows = [
        [plain(f"{item} {title}"), *(_cell(cell) for matrix in matrices for cell in matrix.row(item))]
        for item, title in row_titles(matrices).items()
    ]
    return table(header, rows)


def _cell(counts: Counts) -> str:
    worst = "failed" if "failed" in counts else "passed" if counts.keys() == {"passed"} else "skipped"
    return f"{_MARKS[worst]} {in_words(counts)}" if counts else ""


def _section(heading: str, entries: list[str]) -> list[str]:
    if len(entries) > LISTED:
        entries = [*entries[:LISTED], f"and {len(entries) - LISTED:,} more, which the page lists"]
    return ["", f"## {heading}", "", *(f"- {entry}" for entry in entries)] if entries else []
