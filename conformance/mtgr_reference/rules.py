"""Rules: small functions that each look for a breach of one requirement of the catalogue."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from . import record as r
from .exemptions import exemption
from .problems import Problem


@dataclass(frozen=True)
class Fault:
    message: str
    line: int | None = None  # if it is not the line in hand
    requirement: str | None = None  # if it is another of those that the rule can report


Find = TypeVar("Find", bound=Callable[..., Fault | None])


@dataclass(frozen=True, slots=True)
class Rule:
    requirement: str
    levels: Mapping[str, str]  # of each requirement that it can report
    check: int | None
    find: Callable[..., Fault | None]
    exemptions: Sequence[Callable[..., bool]]  # they take what `find` takes, and are asked once it has found a fault

    def is_excused(self, *arguments: Any) -> bool:
        return any(applies(*arguments) for applies in self.exemptions)

    def problem(self, fault: Fault, line: int) -> Problem:
        requirement = fault.requirement or self.requirement
        return Problem(fault.line or line, self.check, self.levels[requirement], requirement, fault.message)


def make_rule(
    requirement: str,
    level: str,
    check: int | None,
    find: Callable[..., Fault | None],
    unless: Sequence[Callable[..., bool]],
    others: Mapping[str, str] | None = None,
) -> Rule:
    """A predicate that is already an exemption keeps its one id, in every rule that uses it."""
    exemptions = [each if hasattr(each, "__wrapped__") else exemption(each, requirement) for each in unless]
    return Rule(requirement, {requirement: level, **(others or {})}, check, find, exemptions)


class RuleSet:
    def __init__(self) -> None:
        self.by_statement: defaultdict[type[r.Statement], list[Rule]] = defaultdict(list)

    def rule(
        self,
        requirement: str,
        *statements: type[r.Statement],
        level: str = "core",
        check: int | None = None,
        unless: Sequence[Callable[..., bool]] = (),
    ) -> Callable[[Find], Find]:
        """Registers a rule for lines with these statements; with none, for every line."""

        def register(find: Find) -> Find:
            rule = make_rule(requirement, level, check, find, unless)
            for statement in r.STATEMENTS:
                if issubclass(statement, statements or r.Statement):
                    self.by_statement[statement].append(rule)
            return find

        return register
