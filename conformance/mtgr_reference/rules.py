"""Rules: small named functions, each tied to one requirement of the catalogue."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

# A message about the line in hand, a message about another line, or nothing.
Finding = str | tuple[int, str] | None
Test = TypeVar("Test", bound=Callable[..., Finding])


class Rule(NamedTuple):
    requirement: str
    check: int | None
    level: str
    on: tuple[type, ...]  # the statements that it looks at; none means all
    needs_full_record: bool  # skipped from an `incomplete` line to the next keyframe
    test: Callable[[Any, Any], Finding]


class RuleBook:
    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self._by_statement: dict[type, list[Rule]] = {}

    def rule(
        self,
        requirement: str,
        *on: type,
        check: int | None = None,
        level: str = "core",
        needs_full_record: bool = False,
    ) -> Callable[[Test], Test]:
        def register(test: Test) -> Test:
            self.rules.append(Rule(requirement, check, level, on, needs_full_record, test))
            return test

        return register

    def about(self, kind: type) -> list[Rule]:
        try:
            return self._by_statement[kind]
        except KeyError:
            return self._by_statement.setdefault(kind, [rule for rule in self.rules if not rule.on or kind in rule.on])


NUMBERED = RuleBook()  # (game, line), before the line is applied
DECISION_LINES = RuleBook()  # (ledger, line), before the line is applied
DECISION_WINDOWS = RuleBook()  # (ledger, window), as the window closes
