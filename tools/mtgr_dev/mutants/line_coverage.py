"""Which tests run which lines of the reference. A test that never gets to a mutant's line cannot catch it."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from types import FrameType, ModuleType
from typing import Any

from .copies import PACKAGE, SOURCE, import_copy
from .tests import Test

Place = tuple[str, int]  # a file and a line


class LineCoverage:
    def __init__(self, tests: Sequence[Test]) -> None:
        copies: list[ModuleType] = []
        self._shared = _lines_run(lambda: copies.append(import_copy(whole=True)))
        memos = {
            value
            for name, module in sys.modules.items()
            if name.startswith(PACKAGE)
            for value in vars(module).values()
            if _is_memo(value)
        }
        self._tests: defaultdict[Place, set[int]] = defaultdict(set)
        for index, test in enumerate(tests):
            for memo in memos:  # or only the first test to need a result would be seen to work it out
                memo.cache_clear()
            for place in _lines_run(lambda: test.run(copies[0])):  # noqa: B023 (it is called at once)
                self._tests[place].add(index)

    def tests_reaching(self, file: str, lines: range) -> set[int] | None:
        """By index. None if any test might be affected."""
        places = [(str(SOURCE / file), line) for line in lines]
        if not self._shared.isdisjoint(places):
            return None
        return {index for place in places for index in self._tests.get(place, ())}


def _is_memo(value: Any) -> bool:
    return callable(value) and hasattr(value, "cache_clear")


def _lines_run(function: Callable[[], object]) -> set[Place]:
    lines: set[Place] = set()
    folder, tracer = str(SOURCE), sys.gettrace()

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            lines.add((frame.f_code.co_filename, frame.f_lineno))
        return trace if event != "call" or frame.f_code.co_filename.startswith(folder) else None

    sys.settrace(trace)
    try:
        function()
    finally:
        sys.settrace(tracer)
    return lines
