"""What the commands about .mtgr files share: reading one, and printing its problems."""

import re
import sys
from collections.abc import Iterable, Iterator

import click

import mtgr_reference
from mtgr_reference import Problem, limits

from ..errors import UserError
from ..excerpts import clipped, one_line, visible
from ..files import read_bytes

_PARTICULARS = re.compile(r'"(?:[^"\\]|\\.)*"|(?:\{[^{}]*\})+|-?[0-9]+')  # names, mana and numbers
_LINES_LISTED = 10

format_option = click.option(
    "--format", "style", type=click.Choice(("text", "json")), default="text", help="For people, or for programs."
)


def read_input(name: str) -> bytes:
    if name != "-":
        return read_bytes(name, limits.MAX_FILE_BYTES)
    if not sys.stdin:
        raise UserError("standard input is closed")
    data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
    if len(data) > limits.MAX_FILE_BYTES:
        raise UserError(f"standard input is over the limit of {limits.MAX_FILE_BYTES:,} bytes")
    return data


def described(name: str, data: bytes, problems: list[Problem], *, fold: bool = True) -> Iterator[str]:
    """Each problem with its line of the file. When folding, the repeats of a problem get only their line numbers."""
    lines = data.split(b"\n")
    for problem, *repeats in _with_repeats(problems) if fold else ([problem] for problem in problems):
        origin = f"check {problem.check}" if problem.check else f"{problem.level} level"
        yield one_line(f"{name}:{problem.line}: {problem.message} [{origin}, {problem.requirement}]")
        yield f"{problem.line:6} | {visible(clipped(mtgr_reference.decode(lines[problem.line - 1]), 240))}"
        if repeats:
            yield f"{'':6} and {len(repeats):,} more like it, on {_line_numbers(repeats)}"


def _with_repeats(problems: list[Problem]) -> Iterable[list[Problem]]:
    groups: dict[tuple[str, str], list[Problem]] = {}
    for problem in problems:
        groups.setdefault((problem.requirement, _PARTICULARS.sub("_", problem.message)), []).append(problem)
    return groups.values()


def _line_numbers(problems: list[Problem]) -> str:
    numbers = [str(number) for number in dict.fromkeys(problem.line for problem in problems)]
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    if len(numbers) > _LINES_LISTED:
        numbers[_LINES_LISTED - 1 : -1] = ["..."]
    return f"lines {', '.join(numbers)}"
