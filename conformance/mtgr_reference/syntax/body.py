"""Sections 5 and 12: a game's body as lines, with their times, nesting and variations."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from .. import limits, wording
from .. import record as r
from .faults import Malformed, SyntaxFaults
from .grammar import CHILDREN, Grammar, read_content, read_section
from .layout import GameText
from .values import TIME, milliseconds

_LINE = re.compile(f"({TIME}|-) ((?:  )*+)([^ ].*)", re.DOTALL)

# Games repeat their keyframes, steps and passes word for word. Only short lines are kept, so a few megabytes at most.
_LONGEST_REMEMBERED = 200
_read_remembered = lru_cache(maxsize=2048)(read_content)


class BodyReader:
    def __init__(self, faults: SyntaxFaults) -> None:
        self._faults = faults
        self._grammars: list[Grammar] = [read_section]  # one for each depth that the next line may have
        self._open_variations: list[int] = []  # the depth of each `(`
        self._last_faulty_line = 0

    def read(self, game: GameText) -> Iterator[r.BodyLine]:
        """The lines that can be read."""
        has_statement = False
        for number, text in game.body:
            if line := self._read_line(number, text):
                has_statement = has_statement or (isinstance(line, r.Line) and line.time is not None)
                yield line
        if not has_statement:
            self._faults.report(game.last_line, "file-layout", "the game's body has no statement")

    def _read_line(self, number: int, text: str) -> r.BodyLine | None:
        match = _LINE.match(text)
        if not match:
            return self._read_untimed(number, text)
        written_time, indent, rest = match.groups()
        time, depth = None if written_time == "-" else milliseconds(written_time), len(indent) // 2
        if depth >= len(self._grammars):
            self._report_too_deep(number)
            return None
        del self._grammars[depth + 1 :]
        if rest[0] in "()":
            return self._read_bracket(number, time, depth, rest)
        if self._open_variations:
            self._end_variations(depth)
        if (time is None) != bool(self._open_variations):
            self._report(number, "variation-syntax", "the lines of a variation have - for their time, and no others do")
        read = _read_remembered if len(rest) <= _LONGEST_REMEMBERED else read_content
        try:
            line = r.Line(number, time, depth, *read(self._grammars[depth], rest))
        except Malformed as fault:
            self._report_malformed(number, rest, fault)
            return None
        if children := CHILDREN.get(type(line.statement)):
            self._grammars.append(children)
        return line

    def _read_untimed(self, number: int, text: str) -> r.Escape | None:
        if text.startswith("%"):
            return r.Escape(number, text[1:])
        if text:
            expected = "a time such as 0:05, one space, two spaces for each level and a statement"
            self._report(number, "statement-syntax", f"expected {expected}, but {wording.found(text)}")
        else:
            self._report(number, "file-layout", "an empty line stands inside the game's body")
        return None

    def _read_bracket(self, number: int, time: r.Time | None, depth: int, text: str) -> r.Bracket:
        if time is not None or len(text) > 1:
            self._report(number, "variation-syntax", "a bracket line has - for its time, and holds nothing else")
        if opens := text.startswith("("):
            self._end_variations(depth)
            self._open_variations.append(depth)
            nesting = len(self._open_variations)
            limits.enforce(nesting, limits.MAX_VARIATION_DEPTH, number, "the depth of nested variations")
            self._grammars.append(self._grammars[depth])
        else:
            if depth not in self._open_variations:
                self._report(number, "variation-syntax", "no variation is open at this level")
            self._end_variations(depth)
        return r.Bracket(number, depth, opens)

    def _end_variations(self, depth: int) -> None:
        """One that ends with no `)` is check 17's to report."""
        while self._open_variations and self._open_variations[-1] >= depth:
            self._open_variations.pop()

    def _report_too_deep(self, number: int) -> None:
        if self._last_faulty_line == number - 1:  # lines under a faulty one are no faults of their own
            self._last_faulty_line = number
        else:
            self._report(number, "nesting", "the line is indented under nothing that can hold it")

    def _report_malformed(self, number: int, text: str, fault: Malformed) -> None:
        if _fits_another_parent(text):
            self._report(number, "nesting", f"this statement cannot stand under this parent: {fault}")
        else:
            self._report(number, "statement-syntax", str(fault))

    def _report(self, number: int, requirement: str, message: str) -> None:
        self._last_faulty_line = number
        self._faults.report(number, requirement, message)


def _fits_another_parent(text: str) -> bool:
    for grammar in (read_section, *CHILDREN.values()):
        with suppress(Malformed):
            read_content(grammar, text)
            return True
    return False
