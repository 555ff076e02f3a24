"""Results as terminal text."""

from collections.abc import Callable, Iterator

from ..excerpts import aligned, one_line
from ..roles.converter import CONVERTER
from ..roles.converter.outcomes import finding
from ..roles.tally import Results, counted, outcomes_of, row_order, tally
from ..roles.validator import VALIDATOR
from .causes import Cause, causes, failures_in
from .comparing import agreement, changes, disagreements, display_name, have_different_corpora, short_names
from .results import roles_not_declared, verdicts
from .table import Counts, Matrix, headline, in_words, legend, name_of, row_titles, scope, shares

CAUSES_SHOWN = 12
_LINES_PER_CAUSE = 4
_CAUSES_BEFORE_THE_TABLE = 3  # when there is not room for both

CommandFor = Callable[[Cause], tuple[str, bool]]  # a command, and whether it runs all of the cause's tests


def summary(results: Results, command_for: CommandFor, max_lines: int | None = None) -> list[str]:
    """The verdicts come last, where the eye is. With no `max_lines`, every cause is shown."""
    table, found, ending = [*_table(results), ""], causes(results), list(_ending(results))
    shown = len(found)
    if max_lines is not None:
        room = max_lines - len(ending) - 3  # the causes' heading, their last line and a blank one
        if len(table) + _LINES_PER_CAUSE * min(shown, _CAUSES_BEFORE_THE_TABLE) > room:
            table = ["The table of items is left out, for room; --mtgr-all-failures prints it."]
        shown = max(0, min(shown, CAUSES_SHOWN, (room - len(table)) // _LINES_PER_CAUSE))
    lines = [*table, *_causes(found, shown, command_for, "--mtgr-all-failures prints all"), *ending]
    return [one_line(line) for line in lines]


def comparison(runs: list[Results]) -> Iterator[str]:
    return map(one_line, _comparison(runs))


def _comparison(runs: list[Results]) -> Iterator[str]:
    yield from _side_by_side(runs)
    for results in runs:
        yield from ("", display_name(results))
        lines = _causes(causes(results), CAUSES_SHOWN, _any_command, "--output writes a page with all")
        yield from (f"  {line}".rstrip() for line in (*lines, *_ending(results)))
    if len(runs) == 1:
        return
    if have_different_corpora(runs):
        yield from ("", "These runs used different versions of the corpus.")
    sections = changes(runs[0], runs[1]) if len(runs) == 2 else {}
    validators = [results for results in runs if VALIDATOR.name in results["roles"]]  # no other role gets those cases
    if len(validators) > 1:
        sections["Undecided cases on which they disagree"] = list(disagreements(validators))
    for heading, ids in sections.items():
        yield from ("", f"{heading}: {len(ids)}")
        yield from (f"  {id}" for id in ids)
    if len(validators) > 1:
        yield from agreement(validators)


def _any_command(cause: Cause) -> tuple[str, bool]:
    """Results do not keep IMPL, which may hold private folders."""
    return f"pytest --impl=IMPL {cause.arguments}", cause.arguments_select_all


def _table(results: Results) -> Iterator[str]:
    matrix = Matrix(results)
    if CONVERTER.name in results["roles"]:
        for outcome in sorted(outcomes_of(results, CONVERTER.name), key=lambda outcome: row_order(outcome["item"])):
            status = "xfailed" if outcome["status"] == "known-failure" else name_of(outcome)
            words = finding(outcome).removeprefix(f"{status}: ")
            yield f"{outcome['item']:9}  {status:11}  {matrix.titles[outcome['item']]}: {words}"
        return
    others = [name for name in legend([results]) if name != "passed"]
    rows = [["item", *(column.title for column in matrix.columns), *others, ""]]
    for item, title in matrix.titles.items():
        cells = matrix.row(item)
        totals = (sum(cell.get(name, 0) for cell in cells) for name in others)
        rows.append([item, *map(_ratio, cells), *(str(total or "") for total in totals), title])
    if matrix.titles:
        yield from aligned(rows, right=range(1, len(rows[0]) - 1))
        yield "Tests passed, out of tests. A case that breaks a numbered check counts in that row and in its own."


def _ratio(counts: Counts) -> str:
    return f"{counts.get('passed', 0)}/{sum(counts.values())}" if counts else ""


def _side_by_side(runs: list[Results]) -> Iterator[str]:
    matrices = [Matrix(results) for results in runs]
    columns = list(dict.fromkeys(column for matrix in matrices for column in matrix.columns))
    rows = [["item", "tests", *short_names(runs)]]
    for item in row_titles(matrices):
        for column in columns:
            if any(cells := [matrix.cells.get((item, column), {}) for matrix in matrices]):
                rows.append([item, column.title, *(in_words(cell) or "-" for cell in cells)])
    return aligned(rows)


def _causes(found: list[Cause], shown: int, command_for: CommandFor, where_all_are: str) -> Iterator[str]:
    if not found:
        return
    yield f"{counted(len(found), 'cause')}, in the order to fix them:"
    for number, cause in enumerate(found[:shown], 1):
        yield f"{number:2}. {cause.size}, {cause.title}"
        if cause.shared.message:
            yield f"    message:  {cause.shared.message}"
        if cause.has_cases:
            yield f"    shortest: {cause.example}"
        command, runs_all = command_for(cause)
        yield f"    {'run:' if runs_all else 'run it:':9} {command}"
    if rest := found[shown:]:
        failures = counted(failures_in(rest), "failure")
        yield f"    and {len(rest):,} more, with {failures}; {where_all_are}"
    yield ""


def _ending(results: Results) -> Iterator[str]:
    total = headline(results)
    if undecided := tally(results["outcomes"]).undecided:
        total += f"; {undecided:,} undecided (u), not graded"
    yield f"{total} ({limits})" if (limits := scope(results)) else total
    yield from shares(results)
    yield from (f"Note: {note}" for note in results["notes"])
    for verdict in verdicts(results):
        yield f"{verdict.title}: {verdict.text}"
        yield from (f"  {sentence}" for sentence in verdict.extent)
    if others := roles_not_declared(results):
        yield f"Not tested, as it does not declare them: {', '.join(others)}"
