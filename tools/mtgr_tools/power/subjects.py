"""The cases that faults are tried on."""

from functools import cached_property
from typing import Any

import mtgr_reference
from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.roles import viewer
from mtgr_conformance.roles.answers import Answer, Problem
from mtgr_conformance.roles.records import text_of
from mtgr_reference import record as r


class Subject:
    """A case, and what is worked out from it once for all the faults."""

    def __init__(self, corpus: Corpus, case: Case) -> None:
        self.case, self.text = case, text_of(case)
        self.cards = corpus.cards.for_implementation(case.data)

    @cached_property
    def file(self) -> r.File:
        return mtgr_reference.read_record(self.text)[0]

    @cached_property
    def statements(self) -> set[type[r.Statement]]:
        return {type(line.statement) for game in self.file.games for line in game.body if isinstance(line, r.Line)}

    @cached_property
    def frames(self) -> list[dict[str, Any]]:
        return mtgr_reference.replay(self.text)

    @cached_property
    def checkpoints(self) -> list[dict[str, Any]]:
        return viewer.checkpoints_of(self.case)


def subjects_of(corpus: Corpus) -> list[Subject]:
    """Shortest first, as those are the quickest to run and the best to show."""
    cases = [case for case in corpus.cases.values() if not case.ahead]  # faults are made from the reference
    return [Subject(corpus, case) for case in sorted(cases, key=lambda case: (len(case.data), case.id))]


def answer_with(problems: list[mtgr_reference.Problem]) -> Answer:
    return Answer(tuple(Problem(problem.line, problem.check) for problem in problems))
