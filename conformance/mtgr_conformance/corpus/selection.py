"""Choosing cases by level, decision and rule."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import UserError
from .cases import Case
from .catalogue import LEVELS
from .loading import Corpus


class Selection(NamedTuple):
    level: str = "card"
    decisions: Sequence[str] = ()
    rules: Sequence[str] = ()

    def cases(self, corpus: Corpus) -> list[Case]:
        """A case must fit the level, one of the decisions and one of the rules. Each of those must match something."""
        cases = [case for case in corpus.cases.values() if LEVELS.index(case.level) <= LEVELS.index(self.level)]
        if not cases:
            raise UserError(f"{', '.join(map(str, corpus.roots))} has no case at level {self.level}")
        for kind, wanted, fits in (("decision", self.decisions, _in_decision), ("rule", self.rules, _cites_rule)):
            for value in wanted:
                if not any(fits(case, value) for case in cases):
                    raise UserError(f"no case matches {kind} {value}{_choices(kind, cases)}")
            if wanted:
                cases = [case for case in cases if any(fits(case, value) for value in wanted)]
        return cases


def _in_decision(case: Case, wanted: str) -> bool:
    decision, dot, item = wanted.partition(".")
    return case.item.decision.lstrip("0") == decision.lstrip("0") and (not dot or item == str(case.item.number))


def _cites_rule(case: Case, wanted: str) -> bool:
    """601.2 takes in 601.2b, but 106.1 does not take in 106.10."""
    return any(re.fullmatch(re.escape(wanted) + r"(\..*|(?<=[0-9])[a-z]+)?", rule) for rule in case.rules)


def _choices(kind: str, cases: list[Case]) -> str:
    values = {value for case in cases for value in ((case.item.id,) if kind == "decision" else case.rules)}
    return f"; the cases selected so far have {', '.join(sorted(values)) or 'none'}"
