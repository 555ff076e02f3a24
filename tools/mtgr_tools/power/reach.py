"""Which cases run which lines of the reference. A case that never gets to a mutant's line cannot catch it."""

import importlib
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

import mtgr_reference
from mtgr_conformance.corpus import Case, Corpus

PACKAGE = mtgr_reference.__name__
SOURCE = Path(mtgr_reference.__file__).parent


def _reference_modules() -> list[str]:
    return [name for name in sys.modules if name.partition(".")[0] == PACKAGE]


def forget_reference() -> None:
    for name in _reference_modules():
        del sys.modules[name]


class Reach:
    def __init__(self, corpus: Corpus) -> None:
        forget_reference()
        self._on_import = _lines_run(importlib.import_module, PACKAGE)
        values = [value for name in _reference_modules() for value in vars(sys.modules[name]).values()]
        caches = {value for value in values if callable(value) and hasattr(value, "cache_clear")}
        caches.discard(
            sys.modules[f"{PACKAGE}.cards"].built_in_costs
        )  # slow to fill, so it counts as part of the import
        self._on_import |= _lines_run(sys.modules[PACKAGE].printed_costs)
        self._cases: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
        for case in corpus.cases.values():
            for cache in caches:  # or only the first case to need a result would be seen to work it out
                cache.cache_clear()
            sys.modules[f"{PACKAGE}.plans"].PLANS.clear()
            for line in _lines_run(_ask, corpus, case):
                self._cases[line].add(case.id)

    def cases_reaching(self, path: Path, lines: range) -> set[str] | None:
        """None if any case might be affected."""
        places = [(str(path), line) for line in lines]
        if not self._on_import.isdisjoint(places):
            return None
        return {id for place in places for id in self._cases.get(place, ())}


def _ask(corpus: Corpus, case: Case) -> None:
    reference = sys.modules[PACKAGE]
    if not reference.validate_bytes(case.data, corpus.cards.for_implementation(case.data)):
        reference.replay(case.text)


def _lines_run(function: Callable[..., object], *arguments: object) -> set[tuple[str, int]]:
    lines: set[tuple[str, int]] = set()
    folder, tracer = str(SOURCE), sys.gettrace()

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            lines.add((frame.f_code.co_filename, frame.f_lineno))
        return trace if event != "call" or frame.f_code.co_filename.startswith(folder) else None

    sys.settrace(trace)
    try:
        function(*arguments)
    finally:
        sys.settrace(tracer)
    return lines
