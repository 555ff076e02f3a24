"""Runs the corpus against a copy of the reference that has one file changed. Nothing on disk is touched."""

import gc
import multiprocessing
import random
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from mtgr_conformance.adapters import Adapter, open_adapter
from mtgr_conformance.config import Implementation
from mtgr_conformance.corpus import Corpus, load_corpus
from mtgr_conformance.errors import UserError
from mtgr_conformance.judge import Answer
from mtgr_conformance.runner import run_case

from .reach import PACKAGE, SOURCE, Reach, forget_reference

_REFERENCE = Implementation("reference", "reference", "reference", SOURCE.parent, timeout=5)


class Variant(NamedTuple):
    file: str  # within the reference
    source: str
    lines: range = range(0)  # the statement that differs, if known


class Verdict(NamedTuple):
    caught_by: str | None  # the first case that fails
    changes_undecided: str | None = None  # else an undecided case that it answers differently
    changes_problems: str | None = None  # or a case that it passes with other lines or check numbers
    broke_down: bool = False


class _ChangedFile:
    """An import hook that serves the variant's source in place of the file's."""

    def __init__(self, variant: Variant) -> None:
        self._path, self._source = SOURCE / variant.file, variant.source

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(PACKAGE) else None
        if not spec or spec.origin != str(self._path):
            return None
        code = compile(self._source, self._path, "exec")

        class Loader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return code

        spec.loader = Loader(name, spec.origin)
        return spec


def judge_variants(variants: Sequence[Variant], corpus: Corpus, reach: Reach | None = None) -> Iterator[Verdict]:
    """With `reach`, only cases that get to the change are run, recent catchers first: quicker, but not repeatable."""
    with multiprocessing.Pool(initializer=_start_worker, initargs=(corpus.roots, reach)) as pool:
        yield from pool.imap(_judge, variants, chunksize=10 if reach else 1)


class _Worker:
    def __init__(self, roots: list[Path], reach: Reach | None) -> None:
        self.corpus, self.reach = load_corpus(roots), reach
        self.cases = list(self.corpus.cases.values())
        random.Random(0).shuffle(self.cases)  # neighbours are alike, so a mixed order meets a catcher sooner
        with closing(open_adapter(_REFERENCE)) as adapter:
            self.places = {case.id: _places(run_case(self.corpus, case, adapter)[0]) for case in self.cases}

    def judge(self, variant: Variant) -> Verdict:
        try:
            adapter = _open_variant(variant)
        except UserError:
            return Verdict("start-up", broke_down=True)
        # An open adapter keeps its copy of the reference alive. Collecting among thousands would look like a hang.
        with closing(adapter):
            return self._first_failure(variant, adapter)

    def _first_failure(self, variant: Variant, adapter: Adapter) -> Verdict:
        reached = self.reach.cases_reaching(SOURCE / variant.file, variant.lines) if self.reach else None
        undecided = moved = None
        for case in self.cases if reached is None else [case for case in self.cases if case.id in reached]:
            answer, outcome = run_case(self.corpus, case, adapter)
            if outcome.status == "failed":
                if self.reach:
                    self.cases.insert(0, self.cases.pop(self.cases.index(case)))
                return Verdict(case.id, broke_down=bool(answer.breakdown))
            if answer.breakdown or _places(answer) != self.places[case.id]:
                undecided, moved = (case.id, moved) if outcome.status == "undecided" else (undecided, case.id)
        return Verdict(None, undecided, moved)


def _places(answer: Answer) -> list[tuple[int | None, int | None]]:
    return [(problem.line, problem.check) for problem in answer.problems]


def _open_variant(variant: Variant) -> Adapter:
    forget_reference()
    gc.enable()  # an earlier mutant may have left it off
    sys.meta_path.insert(0, hook := _ChangedFile(variant))
    try:
        return open_adapter(_REFERENCE)
    finally:
        sys.meta_path.remove(hook)


_worker: _Worker


def _start_worker(roots: list[Path], reach: Reach | None) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C, and then terminates its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _worker = _Worker(roots, reach)
    gc.freeze()


def _judge(variant: Variant) -> Verdict:
    return _worker.judge(variant)
