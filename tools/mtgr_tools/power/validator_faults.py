"""Faulty validators: each requirement switched off, and each exemption removed."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import mtgr_reference
from mtgr_conformance.corpus import Corpus, Requirement
from mtgr_conformance.errors import UserError
from mtgr_conformance.roles.answers import Outcome
from mtgr_conformance.roles.validator import judge
from mtgr_reference import EXEMPTIONS, Problem, granting_exemptions

from .named import NamedFault
from .subjects import Subject, answer_with


def validator_faults(corpus: Corpus, subjects: list[Subject]) -> Iterator[NamedFault]:
    problems: dict[Subject, list[Problem]] = {}
    relying: defaultdict[str, list[Subject]] = defaultdict(list)  # on each exemption
    for subject in subjects:
        problems[subject], used = _problems_and_exemptions(subject)
        if judge(subject.case, answer_with(problems[subject])).status == "failed":
            raise UserError(f"the reference itself fails {subject.case.id}, so nothing can be measured; run lint")
        for id in used:
            relying[id].append(subject)

    def without_requirement(requirement: Requirement, subject: Subject) -> Outcome | None:
        left = [problem for problem in problems[subject] if problem.requirement not in requirement.reported_as]
        return judge(subject.case, answer_with(left))

    def without_exemption(removed: str, subject: Subject) -> Outcome | None:
        with granting_exemptions(lambda id: id != removed):
            found = mtgr_reference.validate_bytes(subject.case.data, subject.cards)
        return None if found == problems[subject] else judge(subject.case, answer_with(found))

    # Only a requirement's own cases count, so that one which shares a numbered check cannot ride on the others.
    invalid = [subject for subject in subjects if subject.case.expect == "invalid"]
    ahead = {case.requirements[0].id for case in corpus.cases.values() if case.ahead}
    for requirement in corpus.catalogue.requirements.values():
        own = [subject for subject in invalid if requirement in subject.case.requirements]
        if not own and requirement.id in ahead:  # the reference has no rule to switch off
            continue
        yield NamedFault("requirement switched off", requirement.id, own, partial(without_requirement, requirement))
    for id in EXEMPTIONS:
        yield NamedFault("exemption removed", id, relying[id], partial(without_exemption, id))


def _problems_and_exemptions(subject: Subject) -> tuple[list[Problem], set[str]]:
    used: set[str] = set()

    def grant(id: str) -> bool:
        used.add(id)
        return True

    with granting_exemptions(grant):
        return mtgr_reference.validate_bytes(subject.case.data, subject.cards), used
