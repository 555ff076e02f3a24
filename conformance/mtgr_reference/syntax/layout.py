"""A file as games: tags, an empty line, a body and a result line."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast, get_args

from .. import wording
from ..record import Result
from .faults import SyntaxFaults

RESULTS = get_args(Result)
TEXT_ABOVE_TAGS = "the file has text above its first tag; a game must begin with [Mtgr ...], so remove that text"

_ANY_TAG = re.compile(r'\s*\[\w+ "')

NumberedLine = tuple[int, str]


class GameText(NamedTuple):
    first_line: int
    tags: list[NumberedLine]
    body: Iterator[NumberedLine]
    result: Result | None
    last_line: int


def split_games(lines: list[str], faults: SyntaxFaults) -> Iterator[GameText]:
    if not lines:
        faults.report(1, "file-layout", "the file is empty; expected at least one game")
    at = header = _header_length(lines)  # an index into lines, and so the number of the line before it
    if header:
        faults.report(1, "file-layout", TEXT_ABOVE_TAGS)
    while at < len(lines):
        if not lines[at]:
            at += 1
            faults.report(at, "file-layout", "expected a game's first tag, but the line is empty")
            continue
        game = _read_game(lines, at, faults)
        if header and at == header:  # that fault is this game's
            game = game._replace(first_line=1)
        at = game.last_line
        if at < len(lines):
            at = _skip_empty_line(lines, at, faults, "between games")
            if at == len(lines):
                faults.report(at, "file-layout", "an empty line follows the last game")
        yield game


def _header_length(lines: list[str]) -> int:
    """Snapshot tests keep a few lines of their own above a game. Read as the game, each line would be a fault."""
    first_tag = next((at for at, line in enumerate(lines) if _ANY_TAG.match(line)), 0)
    return first_tag if any(lines[:first_tag]) and lines[first_tag].startswith("[Mtgr ") else 0


def _read_game(lines: list[str], start: int, faults: SyntaxFaults) -> GameText:
    at = start
    while at < len(lines) and lines[at].startswith(("[", "%")):
        at += 1
    tags = list(enumerate(lines[start:at], start + 1))
    if at < len(lines):
        at = _skip_empty_line(lines, at, faults, "after the tags")
    body_start = at
    while at < len(lines) and lines[at] not in RESULTS:
        at += 1
    body = enumerate(lines[body_start:at], body_start + 1)
    if at == len(lines):
        faults.report(at, "file-layout", "the game has no result line (1-0, 0-1, 1/2-1/2 or * alone)")
        return GameText(start + 1, tags, body, None, at)
    return GameText(start + 1, tags, body, cast(Result, lines[at]), at + 1)


def _skip_empty_line(lines: list[str], at: int, faults: SyntaxFaults, where: str) -> int:
    if lines[at]:
        faults.report(at + 1, "file-layout", f"expected an empty line {where}, but {wording.found(lines[at])}")
        return at
    return at + 1
