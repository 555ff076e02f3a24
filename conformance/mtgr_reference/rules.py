"""Rules: small named functions, each tied to one requirement of the catalogue."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from .syntax.statements import Parsed

# A message about the line in hand, a message about another line, or nothing.
Finding = str | tuple[int, str] | None
Test = TypeVar("Test", bound=Callable[..., Finding])


class Rule(NamedTuple):
    requirement: str
    on: tuple[type, ...]  # the statements that it looks at; none means all
    given: str | None  # it applies only where this field of the parsed line, or of the window, is set
    check: int | None
    level: str
    needs_full_record: bool  # skipped from an `incomplete` line to the next keyframe


Tests = list[tuple[Callable[[Any, Any], Finding], Rule]]


class RuleBook:
    def __init__(self) -> None:
        self.rules: Tests = []

    def rule(
        self,
        requirement: str,
        *on: type,
        given: str | None = None,
        check: int | None = None,
        level: str = "core",
        needs_full_record: bool = False,
    ) -> Callable[[Test], Test]:
        def register(test: Test) -> Test:
            self.rules.append((test, Rule(requirement, on, given, check, level, needs_full_record)))
            return test

        return register

    def by_given(self) -> list[tuple[str | None, Tests]]:
        fields = dict.fromkeys(rule.given for _, rule in self.rules)
        return [(field, [pair for pair in self.rules if pair[1].given == field]) for field in fields]

    def about(self, parsed: Parsed) -> Tests:
        kind = type(parsed.statement)
        return [
            (test, rule)
            for test, rule in self.rules
            if (not rule.on or kind in rule.on) and (not rule.given or getattr(parsed, rule.given))
        ]


NUMBERED = RuleBook()  # (game, line), before the line is applied
DECISION_LINES = RuleBook()  # (ledger, line), before the line is applied
DECISION_WINDOWS = RuleBook()  # (ledger, window), as the window closes
