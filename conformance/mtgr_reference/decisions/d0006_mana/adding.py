"""Item 3: adding mana names the player, the mana and the cause."""

from typing import Any

from ... import record as r
from ... import wording
from ...rules import Fault
from ..general import WrongCause
from ..production import judge_mana
from .state import DECISION, ManaState, is_lasting_mana, is_mana_ability, is_replaced_add, is_resolving


@DECISION.records(r.Resolve)
def _record_resolving(state: ManaState, line: r.Line[r.Resolve]) -> None:
    state.last_resolved = line.statement.object.id


@DECISION.records(r.Play, r.Cast, r.Move)
def _record_resolved(state: ManaState, line: r.Line[r.ZoneChange]) -> None:
    id = line.statement.object.id
    state.resolved_spells.discard(id)
    if id == state.last_resolved:
        state.last_resolved = None
        if line.statement.to.name in ("graveyard", "exile"):
            state.resolved_spells.add(id)


@DECISION.records(r.Step, r.Incomplete)
def _forget_resolved(state: ManaState, line: r.Line[Any]) -> None:
    state.resolved_spells = set()


def _could_add_mana(state: ManaState, line: r.Line[r.Add]) -> bool:
    causer = state.causer(line)
    return (
        is_mana_ability(causer) or is_resolving(causer) or (causer is not None and causer.sort in ("effect", "emblem"))
    )


def is_by_resolved_spell(state: ManaState, line: r.Line[r.Add]) -> bool:
    """A spell that has resolved to the graveyard or exile may still add its mana in that step."""
    return isinstance(line.cause, r.ObjectCause) and line.cause.id in state.resolved_spells


def is_cost_of_resolving_trigger(state: ManaState, line: r.Line[r.Add]) -> bool:
    """Adding mana may be a cost that a triggered ability asks for as it resolves, as a cumulative upkeep does."""
    paid_for = state.paid_for(line)
    return paid_for is not None and paid_for.resolving and paid_for.kind == "triggered"


@DECISION.line_rule(
    "add-cause", r.Add, unless=[is_by_resolved_spell, is_cost_of_resolving_trigger, is_replaced_add, is_lasting_mana]
)
def add_cause(state: ManaState, line: r.Line[r.Add]) -> Fault | None:
    if _could_add_mana(state, line):
        return None
    return WrongCause(
        f"mana is added {wording.cause(line.cause)}, "
        "which is not a mana ability, a resolving spell or ability, an effect or an emblem"
    )


@DECISION.records(r.Add)
def _record_add(state: ManaState, line: r.Line[r.Add]) -> None:
    causer = state.causer(line)
    if causer and (_could_add_mana(state, line) or causer.id in state.resolved_spells):
        state.windows.index.add(("added by", causer.source or causer.id), line)
    else:
        state.windows.index.add("added with no owner", line)


DECISION.window_rule("add-matches-text", "mana ability", "resolution", level="card")(judge_mana)
