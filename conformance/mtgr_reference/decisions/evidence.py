"""How often a game shows each item of the decisions, for judging a converter by its files.

Nothing is shown in a gap, under a waiver, or between two points at which play goes on if a numbered check fails there.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from .. import record as r
from . import DECISIONS
from .decision import DecisionState, Entries
from .windows import CLOSERS, Window

ITEMS = {id: item for decision in DECISIONS for id, item in decision.items.items()}

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_SUBJECT = r'\S+ +(?:#\S+ )?(?:"" )?'


def item_of_unreadable(line: str) -> str | None:
    """The item that a line with a syntax fault was meant to record."""
    words = _STRING.sub('""', line[:1000])
    return next((id for id, item in ITEMS.items() if item.begins and re.match(_SUBJECT + item.begins, words)), None)


class Evidence:
    def __init__(self, states: Sequence[DecisionState]) -> None:
        # By item. For a decision that does not say what shows its items, by each requirement whose rule was applied.
        self.shown: Counter[str] = Counter()
        self.about: dict[int, list[str]] = {}  # the items that each line with a core fault records
        self._decisions = list(zip(DECISIONS, states, strict=True))
        self._waived = states[0].game.waived
        self._pending: list[str] = []  # since play last went on
        self._has_fault = False

    def see_window(self, window: Window) -> None:
        for decision, _ in self._decisions:
            self._pending += [item for item, shows in decision.window_evidence if shows(window)]
            if not decision.items:
                self._pending += [rule.requirement for rule in decision.window_rules[window.kind]]

    def see(self, line: r.Line[Any], entries: Entries, faulty_lines: Sequence[int], is_judged: bool) -> None:
        """After the line is applied."""
        kind = type(line.statement)
        for decision, state in self._decisions:
            for item, shows in decision.evidence[kind]:
                if (is_shown := shows(state, line, entries)) is None:
                    continue
                if is_shown and is_judged:
                    self._pending.append(item)
                # A snapshot holds many things, so its fault is an item's only where that item's part is wrong.
                for number in faulty_lines if not (is_shown and entries) else ():
                    self.about.setdefault(number, []).append(item)
            if is_judged and not decision.items:
                self._pending += [rule.requirement for rule in decision.line_rules.by_statement[kind]]
        self._has_fault |= bool(faulty_lines)
        if kind in CLOSERS:
            if self._pending and not self._has_fault:
                self.shown.update(
                    id for id in self._pending if id not in ITEMS or self._waived.isdisjoint(ITEMS[id].waived_by[:1])
                )
            self._pending, self._has_fault = [], False
