"""Item 6: unspent mana is recorded as lost."""

from collections import Counter, defaultdict
from typing import Any

from ... import record as r
from ... import wording
from ...rules import Fault
from ..general import WrongCause
from .state import DECISION, ManaState, is_by_resolving_ability, is_by_resolving_spell, is_replaced_add

_EMPTY_POOL = r.RuleCause("empty-pool")
_PLAY = (r.Add, r.Pay, r.Play, r.Cast, r.Priority, r.Pass)  # these show that a step has not ended


@DECISION.line_rule("lose-cause", r.LoseMana, unless=[is_by_resolving_spell, is_by_resolving_ability])
def lose_cause(state: ManaState, line: r.Line[r.LoseMana]) -> Fault | None:
    if line.cause == _EMPTY_POOL:
        return None
    cause = wording.cause(line.cause)
    return WrongCause(f"mana is lost {cause}; expected rule:empty-pool, or a resolving spell or ability")


@DECISION.line_rule("lose-at-step-end", *_PLAY, unless=[is_replaced_add])
def lose_at_step_end(state: ManaState, line: r.Line[Any]) -> Fault | None:
    if state.pools_emptied:
        message = f"pools empty as a step ends, but this step goes on at line {line.number}"
        return Fault(message, state.pools_emptied.number)
    return None


@DECISION.records(r.LoseMana)
def _record_loss(state: ManaState, line: r.Line[r.LoseMana]) -> None:
    if line.cause == _EMPTY_POOL:
        state.pools_emptied = state.pools_emptied or line
        state.lost[line.statement.player].update(line.statement.mana)


@DECISION.records(*_PLAY)
def _record_play(state: ManaState, line: r.Line[Any]) -> None:
    if state.pools_emptied and not is_replaced_add(state, line):
        state.pools_emptied = None


@DECISION.records(r.NewAbility, r.Cast, r.Priority, r.Pass)
def _record_first_action(state: ManaState, line: r.Line[Any]) -> None:
    state.lost_at_last_step.clear()


@DECISION.records(r.Step, r.Incomplete)
def _record_step(state: ManaState, line: r.Line[Any]) -> None:
    state.pools_emptied = None
    state.lost_at_last_step, state.lost = state.lost, defaultdict(Counter)
