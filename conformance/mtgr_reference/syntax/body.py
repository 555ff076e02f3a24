"""Section 5: a game's body as a stream of main-line statements. Variations are parsed and left out."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .. import limits, wording
from ..problems import SyntaxFaults
from . import statements as s
from .cursor import TIME, Fault
from .grammar import CHILDREN, TOP_LEVEL, Grammar, parse_statement
from .layout import GameText
from .lines import read_line

# The time, the indent, and the statement in the three parts that read_line takes.
_LINE = re.compile(f"({TIME}|-) ((?:  )*+)(?=[^ ])(?:(new [a-z]+ |)(#[1-9][0-9]*+)(?= ))?(.*)", re.DOTALL).match
_HOLDERS = (s.Keyframe, s.Priority, s.Snapshot)  # these are judged together with their children


class Body:
    def __init__(self, game: GameText, faults: SyntaxFaults) -> None:
        self.unclosed_variations: list[int] = []
        self._game = game
        self._faults = faults
        # For each open level: its grammar, and the line that collects its statements, if one does.
        self._levels: list[tuple[Grammar, s.Line[Any] | None]] = [(TOP_LEVEL, None)]
        self._variations: list[tuple[int, int]] = []  # the level and line of each open `(`
        self._last_fault = 0

    def __iter__(self) -> Iterator[s.Line[Any]]:
        levels, variations = self._levels, self._variations
        pending = None  # held back until its children are read
        for number, text in self._game.body:
            match = _LINE(text)
            if not match:
                self._read_other(number, text)
                continue
            time, indent, opening, subject, rest = match.groups("")
            level = len(indent) // 2
            if level + 1 != len(levels) and not self._return_to(level, number):
                continue
            if rest[0] in "()":
                self._read_bracket(number, time, level, rest)
                continue
            if variations or time == "-":
                self._check_variation_time(number, time, level)
            grammar, holder = levels[-1]
            try:
                line = read_line(grammar, number, time, opening, subject, rest)
            except Fault as fault:
                self._report_statement(number, opening + subject + rest, fault)
                continue
            if (kind := type(line.statement)) in CHILDREN:
                levels.append((CHILDREN[kind], line if kind in _HOLDERS else None))
            if time == "-":
                continue
            if holder:
                holder.children.append(line)
                continue
            if pending:
                yield pending
            pending = line
        self._end_variations(0)
        if pending:
            yield pending
        else:
            self._faults.report(self._game.last_line, "file-layout", "the game's body has no statement")

    def _return_to(self, level: int, number: int) -> bool:
        if level < len(self._levels):
            del self._levels[level + 1 :]
            return True
        if self._last_fault == number - 1:  # lines under a faulty one cannot be placed, and are no faults of their own
            self._last_fault = number
        else:
            self._report(number, "nesting", "the line is indented under nothing that can hold it")
        return False

    def _check_variation_time(self, number: int, time: str, level: int) -> None:
        self._end_variations(level)
        if (time == "-") != bool(self._variations):
            self._report(number, "variation-syntax", "the lines of a variation have - for their time, and no others do")

    def _report_statement(self, number: int, text: str, fault: Fault) -> None:
        if _fits_another_parent(text):
            self._report(number, "nesting", f"this statement cannot stand under this parent: {fault}")
        else:
            self._report(number, "statement-syntax", str(fault))

    def _read_other(self, number: int, text: str) -> None:
        if not text:
            self._report(number, "file-layout", "an empty line stands inside the game's body")
        elif not text.startswith("%"):
            self._report(
                number,
                "statement-syntax",
                "expected a time such as 0:05, one space, two spaces for each level and a statement, "
                f"but {wording.found(text)}",
            )

    def _read_bracket(self, number: int, time: str, level: int, text: str) -> None:
        if time != "-" or len(text) > 1:
            self._report(number, "variation-syntax", "a bracket line has - for its time, and holds nothing else")
        if text.startswith("("):
            self._end_variations(level)
            self._variations.append((level, number))
            limits.enforce_variation_depth(len(self._variations), number)
            self._levels.append(self._levels[-1])
            return
        self._end_variations(level + 1)
        if self._variations and self._variations[-1][0] == level:
            self._variations.pop()
        else:
            self._report(number, "variation-syntax", "no variation is open at this level")

    def _end_variations(self, level: int) -> None:
        while self._variations and self._variations[-1][0] >= level:
            self.unclosed_variations.append(self._variations.pop()[1])

    def _report(self, number: int, requirement: str, message: str) -> None:
        self._last_fault = number
        self._faults.report(number, requirement, message)


def _fits_another_parent(text: str) -> bool:
    for grammar in (TOP_LEVEL, *CHILDREN.values()):
        with suppress(Fault):
            return bool(parse_statement(grammar, text))
    return False
