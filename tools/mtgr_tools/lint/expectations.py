"""The reference agrees with each expectation, and an invalid case is wrong for its stated reason alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import mtgr_reference
from mtgr_conformance.corpus import LEVELS, Case, Corpus
from mtgr_conformance.errors import FileError
from mtgr_conformance.excerpts import spans
from mtgr_conformance.roles.viewer.frames import compare_replay
from mtgr_reference import LimitError, Problem

from . import payment


def check_case(corpus: Corpus, case: Case) -> Iterator[FileError]:
    if not (case.ahead and differs_in_verdict(corpus, case)):
        yield from _disagreements(corpus, case)


def differs_in_verdict(corpus: Corpus, case: Case) -> bool:
    """The reference rejects a valid case, or finds no breach of an invalid case's requirement."""
    try:
        found = {problem.requirement for problem in _problems(case, corpus.cards.for_implementation(case.data))}
    except LimitError:
        return False
    return found.isdisjoint(case.requirements[0].reported_as) if case.expect == "invalid" else bool(found)


def _disagreements(corpus: Corpus, case: Case) -> Iterator[FileError]:
    try:
        problems = _problems(case, corpus.cards.for_implementation(case.data))
    except LimitError as error:
        yield FileError(case.path, error.line, str(error))
        return
    if case.expect == "invalid":
        yield from _check_fault(case, problems)
        return
    if case.expect == "valid" and not problems:
        # A validator may read cards as closely as the reference does, so the play must be legal by that reading too.
        problems = mtgr_reference.check(case.text or "", cards=corpus.cards.facts)
        yield from payment.check_case(corpus, case)
    for problem in problems:
        if case.expect == "valid" or problem.level != "core":
            yield _disagreement(case, problem, f"the case is {case.expect}")
    if case.replay and not problems:
        for wrong in compare_replay(case.replay, mtgr_reference.replay(case.text or "")):
            cause = f"after line {wrong.line}, the reference has {wrong.what} as {wrong.got}, not {wrong.wanted}"
            yield case.file.error(("replay",), cause)
        if any(frame["line"] > case.data.count(b"\n") or len(frame) == 1 for frame in case.replay):
            yield case.file.error(("replay",), "each frame names a line of the file and states something about it")


def _problems(case: Case, cards: Sequence[Mapping[str, Any]]) -> list[Problem]:
    """With no other facts than `cards`, which shows that what an implementation is sent is enough."""
    facts = mtgr_reference.card_facts(cards, built_in=False)
    return mtgr_reference.check(mtgr_reference.decode(case.data), cards=facts)


def _check_fault(case: Case, problems: list[Problem]) -> Iterator[FileError]:
    requirement = case.requirements[0]
    stated = [problem for problem in problems if problem.requirement in requirement.reported_as]
    if not stated:
        found = f"; it finds {problems[0].requirement}: {problems[0].message}" if problems else ""
        if requirement.level != "core" and requirement.id not in mtgr_reference.levels_above_core():
            found = ", and has no rule for it; until it has, give the case `ahead: true`"
        yield case.file.error(("requirements",), f"the reference finds no breach of {requirement.id}{found}")
        return
    fault = stated[0]
    if case.level == "card":
        yield from _check_need_for_facts(case)
    if fault.check != case.check:
        yield case.file.error(("check",), f"the reference reports check {fault.check}")
    # An implementation may stop at its first problem, so that one's line must be acceptable too.
    for problem in dict.fromkeys((fault, problems[0])):
        if problem.line not in case.lines:
            yield _disagreement(case, problem, f"the acceptable lines are {spans(case.lines)}")
    also = {id for other in case.also for id in other.reported_as}
    for problem in problems:
        is_other = problem.requirement != fault.requirement and problem.requirement not in also
        if LEVELS.index(problem.level) < LEVELS.index(case.level):
            yield _disagreement(case, problem, f"a {case.level}-level case passes the levels below it")
        elif is_other and problem.line <= fault.line:
            yield _disagreement(case, problem, f"the case should break only {requirement.id}")
    for other in case.also:
        if not any(problem.requirement in other.reported_as for problem in problems):
            yield case.file.error(("also",), f"the reference finds no breach of {other.id}")


def _check_need_for_facts(case: Case) -> Iterator[FileError]:
    needs_facts = not any(problem.requirement in case.requirements[0].reported_as for problem in _problems(case, []))
    if needs_facts and not case.cards:
        yield case.file.error(("cards",), "the fault shows only with card facts, so list their cards under cards")
    if case.cards and not needs_facts:
        yield case.file.error(("cards",), "the fault shows with no card facts, so take cards out")


def _disagreement(case: Case, problem: Problem, claim: str) -> FileError:
    return FileError(
        case.path, problem.line, f"{claim}, but the reference reports {problem.requirement}: {problem.message}"
    )
