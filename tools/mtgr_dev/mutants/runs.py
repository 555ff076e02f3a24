"""Runs the corpus against each mutant."""

import gc
import multiprocessing
import random
import resource
import signal
from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import Literal, NamedTuple, NoReturn

import mtgr_reference
from mtgr_conformance.roles.answers import Outcome
from mtgr_tools.power.subjects import Subject

from .copies import import_copy
from .line_coverage import LineCoverage
from .mutating import Mutant
from .tests import Test, tests_of

_CPU_SECONDS = 3  # for one test
_MEMORY_BYTES = 4 * 1024**3


class MutantResult(NamedTuple):
    verdict: Literal["wrong answer", "crash or hang", "survived"]
    undecided: str | None = None  # an undecided case whose answer a survivor changes


class _Hang(BaseException):
    pass


class _Judge:
    def __init__(self, subjects: list[Subject]) -> None:
        self._tests = list(tests_of(subjects))
        self._coverage = LineCoverage(self._tests)
        self._outcomes = [test.run(mtgr_reference) for test in self._tests]
        self._order = list(range(len(self._tests)))
        random.Random(0).shuffle(self._order)  # neighbours are alike, so a mixed order meets a catcher sooner

    def result(self, mutant: Mutant) -> MutantResult:
        reached = self._coverage.tests_reaching(mutant.file, mutant.statement_lines)
        undecided = None
        try:
            signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
            reference = import_copy(mutant.file, mutant.source()) if reached != set() else mtgr_reference
            for index in [index for index in self._order if reached is None or index in reached]:
                signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
                test = self._tests[index]
                outcome = _run(test, reference)
                if outcome.status == "failed":
                    self._order.insert(0, self._order.pop(self._order.index(index)))  # the next mutant is much like it
                    return MutantResult("wrong answer")
                undecided = undecided or (test.id if outcome != self._outcomes[index] else None)
        except (Exception, _Hang):
            return MutantResult("crash or hang")
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        return MutantResult("survived", undecided)


def _run(test: Test, reference: ModuleType) -> Outcome:
    """An undecided case is not graded, even if it crashes."""
    try:
        return test.run(reference)
    except (Exception, _Hang):
        if test.subject.case.expect != "undecided":
            raise
        return Outcome("undecided", "crash")


_work: tuple[_Judge, Sequence[Mutant]]  # which the workers inherit


def mutant_results(subjects: list[Subject], mutants: Sequence[Mutant]) -> Iterator[MutantResult]:
    global _work
    _work = _Judge(subjects), mutants
    gc.freeze()
    with multiprocessing.get_context("fork").Pool(initializer=_start_worker, maxtasksperchild=10) as pool:
        yield from pool.imap(_result, range(len(mutants)), chunksize=20)


def _start_worker() -> None:
    def hang(*_: object) -> NoReturn:
        raise _Hang

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C, and then terminates its workers
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGPROF, hang)
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))


def _result(index: int) -> MutantResult:
    judge, mutants = _work
    return judge.result(mutants[index])
