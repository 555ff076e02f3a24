"""The corpus as tests of a copy of the reference. They call it directly, and use the runner's own judges."""

from collections.abc import Iterator
from types import ModuleType
from typing import NamedTuple

from mtgr_conformance.capabilities import ROLES, id_of_test
from mtgr_conformance.judge import Answer, Outcome, Problem, judge
from mtgr_conformance.role_judges import (
    is_for_role,
    judge_parse,
    judge_state,
    judge_write,
    record_for_writer,
)
from mtgr_tools.power.subjects import Subject, answer_with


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
