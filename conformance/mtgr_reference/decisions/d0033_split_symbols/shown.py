"""What shows each item of decision 0033 in a converter's files."""

from collections.abc import Iterable
from typing import Any

from ... import record as r
from ..decision import Entries
from ..general import is_cut_short
from ..windows import Window
from .rules import DECISION, SymbolState

_COSTS = ("costs",)
DECISION.item("0033.1", "Kitchen Finks or Dismember being cast", _COSTS, r"choose symbol\b")
DECISION.item("0033.2", "Dismember being cast against Thalia, Guardian of Thraben", _COSTS, r"cost (?:\S+ -> )?\S*/")
DECISION.item("0033.3", "Dismember or Gitaxian Probe being paid for with life", _COSTS)
DECISION.item(
    "0033.4",
    "a player getting priority with Dismember on the stack",
    (*_COSTS, "priority"),
    r"[^;]*controller [^;]*symbol\b",
)
DECISION.item("0033.5", "Kitchen Finks or Dismember being cast while nothing changes its cost", _COSTS)


@DECISION.shows("0033.1", r.Choose)
def announcement(state: SymbolState, line: r.Line[r.Choose], entries: Entries) -> bool | None:
    return isinstance(line.statement.choice, r.SymbolChoice) or None


@DECISION.shows("0033.2", r.Cost)
def cost_as_announced(state: SymbolState, line: r.Line[r.Cost], entries: Entries) -> bool | None:
    window = state.windows.open.get(line.statement.object.id)
    return bool(window and window.symbol_choices) or None


@DECISION.shows("0033.3", r.Life)
def life_as_announced(state: SymbolState, line: r.Line[r.Life], entries: Entries) -> bool | None:
    if paid_for := state.paid_for(line):
        window = state.windows.open.get(paid_for.id)
        return bool(window and window.announced_life) or None
    return False if state.last_life_announced in state.windows.open else None


@DECISION.records(r.Choose)
def _record_life(state: SymbolState, line: r.Line[r.Choose]) -> None:
    choice = line.statement.choice
    if isinstance(choice, r.SymbolChoice) and choice.payment == "life":
        state.last_life_announced = line.statement.object.id


@DECISION.shows("0033.4", r.Priority)
def repeated_announcements(state: SymbolState, line: r.Line[Any], entries: Entries) -> bool | None:
    matches = [repeated == announced for repeated, announced in _snapshots(state, entries) if announced]
    return all(matches) if matches else None


@DECISION.shows("0033.5", r.Priority)
def symbol_in_a_snapshot_alone(state: SymbolState, line: r.Line[Any], entries: Entries) -> bool | None:
    return False if any(repeated and not announced for repeated, announced in _snapshots(state, entries)) else None


@DECISION.window_shows("0033.5")
def announcement_with_no_change(window: Window) -> bool:
    """In a window that is cut short before any payment, a `cost` line might have followed."""
    return bool(window.symbol_choices and not window.cost_lines and (window.payments or not is_cut_short(window)))


def _snapshots(state: SymbolState, entries: Entries) -> Iterable[tuple[list[r.SymbolChoice], list[r.SymbolChoice]]]:
    """The symbols that each entry repeats, and those that its object announced."""
    for entry in entries:
        listed = entry.statement
        if isinstance(listed, r.StackSpell | r.StackAbility) and (item := state.game.objects.get(listed.id)):
            yield _symbols(listed.choices), _symbols(item.choices)


def _symbols(choices: Iterable[r.StackChoice]) -> list[r.SymbolChoice]:
    return [choice for choice in choices if isinstance(choice, r.SymbolChoice)]
