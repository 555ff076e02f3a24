"""Choosing cases by level, decision, rule and requirement."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..errors import UserError, suggestion
from .cases import Case
from .catalogue import FORMAT, LEVELS, Requirement
from .loading import Corpus


class Selection(NamedTuple):
    level: str = "card"
    decisions: Sequence[str] = ()
    rules: Sequence[str] = ()
    requirements: Sequence[str] = ()

    def cases(self, corpus: Corpus) -> list[Case]:
        """A case must fit the level, and one value of each kind that is given. Each value must match something."""
        cases = [case for case in corpus.cases.values() if self._reaches(case.level)]
        is_whole = len(corpus.cases) == len(corpus.ids)  # if node ids chose a few, a value need not match those
        if is_whole and not cases:
            raise UserError(f"{', '.join(map(str, corpus.roots))} has no case at level {self.level}")
        for kind, wanted, fits in (
            ("decision", self.decisions, _in_decision),
            ("rule", self.rules, lambda case, rule: _cites(case.rules, rule)),
            ("requirement", self.requirements, lambda case, id: any(id == own.id for own in case.requirements)),
        ):
            for value in wanted:
                if is_whole and not any(fits(case, value) for case in cases):
                    raise UserError(f"no case matches {kind} {value}{self._hint(kind, value, cases, corpus)}")
            if wanted:
                cases = [case for case in cases if any(fits(case, value) for value in wanted)]
        return cases

    def has_requirement(self, requirement: Requirement) -> bool:
        """For a converter, whose tests are of requirements and not of cases."""
        return (
            self._reaches(requirement.level)
            and (not self.decisions or any(names_item(wanted, requirement.item.id) for wanted in self.decisions))
            and (not self.rules or any(_cites(requirement.rules, wanted) for wanted in self.rules))
            and (not self.requirements or requirement.id in self.requirements)
        )

    def _reaches(self, level: str) -> bool:
        return LEVELS.index(level) <= LEVELS.index(self.level)

    def _hint(self, kind: str, value: str, cases: list[Case], corpus: Corpus) -> str:
        if kind != "requirement":
            values = {own for case in cases for own in ((case.item.id,) if kind == "decision" else case.rules)}
            return f"; the cases selected so far have {', '.join(sorted(values)) or 'none'}"
        if requirement := corpus.catalogue.requirements.get(value):
            return f", which is of {requirement.item.id} at level {requirement.level}, among those selected so far"
        return suggestion(value, corpus.catalogue.requirements)


def _in_decision(case: Case, wanted: str) -> bool:
    """A numbered check takes in every case that breaks it, in whichever folder."""
    return names_item(wanted, case.item.id) or any(wanted == f"{FORMAT}.{check}" for check in case.acceptable_checks)


def names_item(wanted: str, item: str) -> bool:
    return f"{item.lstrip('0')}.".startswith(f"{wanted.lstrip('0')}.")


def _cites(rules: Iterable[str], wanted: str) -> bool:
    """601.2 takes in 601.2b, but 106.1 does not take in 106.10."""
    return any(re.fullmatch(re.escape(wanted) + r"(\..*|(?<=[0-9])[a-z]+)?", rule) for rule in rules)
