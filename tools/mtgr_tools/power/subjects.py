"""The corpus as tests of a copy of the reference. They call it directly, and use the runner's own judges."""

from collections.abc import Iterator
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

import mtgr_reference
from mtgr_conformance.capabilities import ROLES, STATE_PARTS, id_of_test
from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.judge import Answer, Outcome, Problem, judge
from mtgr_conformance.role_judges import (
    is_for_role,
    judge_parse,
    judge_state,
    judge_write,
    record_for_writer,
    state_pins,
    text_of,
)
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
    def pins(self) -> list[dict[str, Any]]:
        return state_pins(self.case, STATE_PARTS)


def subjects_of(corpus: Corpus) -> list[Subject]:
    """Shortest first, as those are the quickest to run and the best to show."""
    return [Subject(corpus, case) for case in sorted(corpus.cases.values(), key=lambda case: (len(case.data), case.id))]


class Test(NamedTuple):
    role: str
    subject: Subject

    @property
    def id(self) -> str:
        return id_of_test(self.role, self.subject.case.id)

    def run(self, reference: ModuleType) -> Outcome:
        case, text = self.subject.case, self.subject.text
        if self.role == "validate":
            return judge(case, answer_with(reference.validate_bytes(case.data, self.subject.cards)))
        if self.role == "parse":
            parsed = reference.parse(text)
            problems = tuple(Problem(problem["line"], problem["check"]) for problem in parsed["problems"])
            return judge_parse(case, Answer(problems, record=parsed["file"]))
        if self.role == "write":
            return judge_write(case, Answer(text=reference.write(record_for_writer(case))))
        return judge_state(self.subject.pins, Answer(replay=reference.replay(text)))


def tests_of(subjects: list[Subject]) -> Iterator[Test]:
    for subject in subjects:
        for role in ROLES:
            if is_for_role(subject.case, role) and (role != "state" or subject.pins):
                yield Test(role, subject)


def answer_with(problems: list[mtgr_reference.Problem]) -> Answer:
    return Answer(tuple(Problem(problem.line, problem.check) for problem in problems))
