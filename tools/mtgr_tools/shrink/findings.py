"""What a file shows: the reference's verdict on it, and how an implementation fails it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import mtgr_reference
from mtgr_conformance.corpus import LEVELS, Case, Corpus
from mtgr_conformance.roles import roles_of, viewer
from mtgr_conformance.roles.answers import Answer, Outcome
from mtgr_conformance.roles.base import CaseRole
from mtgr_conformance.roles.client import Client
from mtgr_reference import Problem

from ..case_files import dump_fields
from .draft import read_draft
from .expectations import expectation

_QUOTED = re.compile(r"""(["'`])(?:(?!\1)[^\\]|\\.)*+\1""")
_WORD = re.compile(r"\b(?:[a-z][a-z_-]+|\w+(?:Error|Exception))\b")


class Failure(NamedTuple):
    role: CaseRole
    answer: Answer
    outcome: Outcome

    @property
    def check(self) -> int | None:
        return self.answer.problems[0].check if self.answer.problems else None

    def words(self) -> str:
        if self.outcome.mismatches:
            return self.outcome.mismatches[0].what
        return (
            (self.answer.problems[0].message or "")
            if self.answer.problems
            else self.answer.detail.strip().rpartition("\n")[2]
        )


class Finding(NamedTuple):
    fault: Problem | None  # the reference's first problem
    failure: Failure | None  # None with no implementation
    other_problems: Counter[str]  # by requirement; a good case has none

    def kind(self) -> tuple[object, ...]:
        failure = self.failure and (self.failure.role, self.failure.outcome.reason, self.failure.check)
        return self.fault and self.fault.requirement, failure

    def is_like(self, other: "Finding") -> bool:
        """So that a cut does not trade one disagreement for another."""
        return (
            self.kind() == other.kind()
            and self._gist() == other._gist()
            and self.other_problems <= other.other_problems
        )

    def _gist(self) -> list[list[str]]:
        messages = (self.fault.message if self.fault else "", self.failure.words() if self.failure else "")
        return [_WORD.findall(_QUOTED.sub("", message))[:6] for message in messages]


class Examiner:
    """Runs a text as the case that it would be saved as."""

    def __init__(self, corpus: Corpus, client: Client | None, level: str) -> None:
        self.corpus, self.client = corpus, client
        self._levels = LEVELS[: LEVELS.index(level) + 1]
        # An implementation with no card facts is not held to what only they show.
        self._needs_no_facts = client is not None and "cards" not in client.capabilities

    def problems(self, text: str) -> tuple[Problem | None, Counter[str]]:
        """The first problem that counts, and all the others, even those that a syntax fault hides."""
        problems = counted = mtgr_reference.check(text)
        if self._needs_no_facts and any(problem.level == "card" for problem in problems):
            counted = mtgr_reference.check(text, cards=mtgr_reference.card_facts(built_in=False))
        fault = next((problem for problem in counted if problem.level in self._levels), None)
        if fault and fault.check == 1 and mtgr_reference.read_record(text)[1]:
            hidden = [mtgr_reference.check_game(game.game()) for game in read_draft(text).games]
            problems = [*problems, *chain.from_iterable(hidden)]
        return fault, Counter(problem.requirement for problem in problems if problem != fault)

    def finding(self, text: str, like: Finding | None = None) -> Finding | None:
        """None if the text shows nothing; or, given `like`, nothing of that kind."""
        fault, others = self.problems(text)
        found = Finding(fault, None, others)
        if like and not found.is_like(like._replace(failure=None)):
            return None
        if not self.client:
            return found if found.fault else None
        roles = [like.failure.role] if like and like.failure else roles_of(self.client)
        failure = next(self._failures(self.client, text, found.fault, roles), None)
        found = found._replace(failure=failure)
        return found if failure and (not like or found.is_like(like)) else None

    def _failures(
        self, client: Client, text: str, fault: Problem | None, roles: Sequence[CaseRole]
    ) -> Iterator[Failure]:
        case = self._case(client, text, fault)
        for role in roles:
            if role.takes(case, client.capabilities):
                answer, outcome = role.run(client, self.corpus, case)
                if outcome.status == "failed":
                    yield Failure(role, answer, outcome)

    def _case(self, client: Client, text: str, fault: Problem | None) -> Case:
        fields = {"title": "A trial", "why": "It may be saved.", **expectation(self.corpus, text, fault)}
        yaml = dump_fields(fields | {"twin": fault and "format/1-syntax/valid/none"})
        case = Case("trial", Path(), encode(text), yaml.encode(), self.corpus.catalogue)
        if viewer.parts_of(client.capabilities) and not fault:
            case.replay = stated_frames(text)
        return case


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def stated_frames(text: str) -> list[dict[str, Any]]:
    """The reference's replay, as far as a case can state one."""
    frames = ({key: value for key, value in frame.items() if key != "state"} for frame in mtgr_reference.replay(text))
    return [frame for frame in frames if len(frame) > 1]
