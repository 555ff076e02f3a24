"""What the commands about .mtgr files share: reading one, and printing its problems."""

import sys
from collections.abc import Iterator

import click

import mtgr_reference
from mtgr_reference import Problem, limits

from ..errors import UserError
from ..excerpts import clipped, one_line, visible
from ..files import read_bytes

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


def described(name: str, data: bytes, problems: list[Problem]) -> Iterator[str]:
    lines = data.split(b"\n")
    for problem in problems:
        origin = f"check {problem.check}" if problem.check else f"{problem.level} level"
        yield one_line(f"{name}:{problem.line}: {problem.message} [{origin}, {problem.requirement}]")
        yield f"{problem.line:6} | {visible(clipped(mtgr_reference.decode(lines[problem.line - 1]), 240))}"
    if len(problems) >= limits.MAX_PROBLEMS:
        yield one_line(f"{name}: any further problems are not shown")
