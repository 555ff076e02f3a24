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

_LINE = re.compile(f"({TIME}|-) ((?:  )*+)([^ ].*)")
_HOLDERS = (s.Keyframe, s.Priority, s.Snapshot)  # these are judged together with their children


class Body:
    def __init__(self, game: GameText, faults: SyntaxFaults) -> None:
        self.unclosed_variations: list[int] = []
        self._game = game
        self._faults = faults
        # For each open level: its grammar, and the line that collects its statements, if one does.
        self._levels: list[tuple[Grammar, s.Line[Any] | None]] = [(TOP_LEVEL, None)]
        self._variations: list[tuple[int, int]] = []  # the level and line of each open `(`
        self._after_fault = False  # lines under a faulty one cannot be placed, and are not faults of their own

    def __iter__(self) -> Iterator[s.Line[Any]]:
        pending = None  # held back until its children are read
        for number, text in self._game.body:
            if line := self._read(number, text):
                if pending:
                    yield pending
                pending = line
        self._end_variations(0)
        if pending:
            yield pending
        else:
            self._faults.report(self._game.last_line, "file-layout", "the game's body has no statement")

    def _read(self, number: int, text: str) -> s.Line[Any] | None:
        match = _LINE.fullmatch(text)
        if not match:
            self._read_other(number, text)
            return None
        time, indent, statement = match.groups()
        level = len(indent) // 2
        if level >= len(self._levels):
            if not self._after_fault:
                self._report(number, "nesting", "the line is indented under nothing that can hold it")
            return None
        self._after_fault = False
        del self._levels[level + 1 :]
        if statement.startswith(("(", ")")):
            self._read_bracket(number, time, level, statement)
            return None
        if self._variations:
            self._end_variations(level)
        if (time == "-") != bool(self._variations):
            self._report(number, "variation-syntax", "the lines of a variation have - for their time, and no others do")
        return self._read_statement(number, time, statement)

    def _read_statement(self, number: int, time: str, text: str) -> s.Line[Any] | None:
        grammar, holder = self._levels[-1]
        try:
            line: s.Line[Any] = s.Line(number, time, parse_statement(grammar, text))
        except Fault as fault:
            if _fits_another_parent(text):
                self._report(number, "nesting", f"this statement cannot stand under this parent: {fault}")
            else:
                self._report(number, "statement-syntax", str(fault))
            return None
        kind = type(line.statement)
        if kind in CHILDREN:
            self._levels.append((CHILDREN[kind], line if kind in _HOLDERS else None))
        if time == "-":
            return None
        if holder:
            holder.children.append(line)
            return None
        return line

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
        self._after_fault = True
        self._faults.report(number, requirement, message)


def _fits_another_parent(text: str) -> bool:
    for grammar in (TOP_LEVEL, *CHILDREN.values()):
        with suppress(Fault):
            return bool(parse_statement(grammar, text))
    return False
