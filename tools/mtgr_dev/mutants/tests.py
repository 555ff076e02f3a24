"""The corpus as tests of a copy of the reference. They call it directly, and use the runner's own judges."""

from collections.abc import Iterator
from types import ModuleType
from typing import NamedTuple

from mtgr_conformance.roles import CASE_ROLES, parser, validator, viewer, writer
from mtgr_conformance.roles.answers import Answer, Outcome, Problem
from mtgr_conformance.roles.base import CaseRole
from mtgr_conformance.roles.records import record_of
from mtgr_conformance.roles.viewer.checkpoints import PARTS
from mtgr_tools.power.subjects import Subject, answer_with


class Test(NamedTuple):
    role: CaseRole
    subject: Subject

    @property
    def id(self) -> str:
        return self.role.prefix + self.subject.case.id

    def run(self, reference: ModuleType) -> Outcome:
        case, text = self.subject.case, self.subject.text
        if self.role is validator.VALIDATOR:
            return validator.judge(case, answer_with(reference.validate_bytes(case.data, self.subject.cards)))
        if self.role is parser.PARSER:
            parsed = reference.parse(text)
            problems = tuple(Problem(problem["line"], problem["check"]) for problem in parsed["problems"])
            return parser.judge(case, Answer(problems, record=parsed["file"]))
        if self.role is writer.WRITER:
            try:
                written = reference.write(writer.record_to_write(case))
            except reference.RecordError:  # it may decline an untidy record, but not the tidy one
                written = reference.write(record_of(case))
            return writer.judge(case, Answer(text=written))
        return viewer.judge(self.subject.checkpoints, Answer(replay=reference.replay(text)))


def tests_of(subjects: list[Subject]) -> Iterator[Test]:
    for subject in subjects:
        for role in CASE_ROLES:
            if role.takes(subject.case, PARTS):
                yield Test(role, subject)
