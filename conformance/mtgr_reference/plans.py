"""All that happens to a line, worked out once for each kind of line, so that no line pays for others' rules."""

from typing import NamedTuple

from . import checks, decisions  # noqa: F401 (importing them registers their rules)
from .decisions.ledger import CLOSES_WINDOWS, Note, notes_for, plays_on
from .rules import DECISION_LINES, NUMBERED, Tests
from .state.changes import CHANGES, Change
from .syntax.statements import Parsed


class Plan(NamedTuple):
    numbered: Tests
    decision_rules: Tests
    change: Change | None
    notes: list[Note]
    closes_windows: bool


_GIVENS = sorted({rule.given for _, rule in NUMBERED.rules + DECISION_LINES.rules if rule.given} | {"replacements"})
PLANS: dict[tuple[object, ...], Plan] = {}


def plan_for(parsed: Parsed) -> Plan:
    kind = type(parsed.statement)
    key = (
        kind,
        parsed.cause and parsed.cause.form,
        plays_on(parsed),
        *[bool(getattr(parsed, name)) for name in _GIVENS],
    )
    if key not in PLANS:
        rules = NUMBERED.about(parsed), DECISION_LINES.about(parsed)
        PLANS[key] = Plan(*rules, CHANGES.get(kind), notes_for(parsed), kind in CLOSES_WINDOWS)
    plan = parsed.plan = PLANS[key]
    return plan
