"""Item 6: unspent mana is recorded as lost."""

from typing import Any

from ... import record as r
from ... import wording
from ...rules import Fault
from ..general import WrongCause
from ..other_cards import affecting
from .state import DECISION, ManaState, is_lasting_mana, is_replaced_add, is_resolving

_EMPTY_POOL = r.RuleCause("empty-pool")
_PLAY = (r.Add, r.Pay, r.Play, r.Cast, r.Priority, r.Pass)  # these show that a step has not ended


def is_by_effect(state: ManaState, line: r.Line[r.LoseMana]) -> bool:
    """Whether an effect or an emblem may take a player's mana is undecided."""
    causer = state.causer(line)
    return causer is not None and causer.sort in ("effect", "emblem")


@DECISION.line_rule("lose-cause", r.LoseMana, unless=[is_by_effect])
def lose_cause(state: ManaState, line: r.Line[r.LoseMana]) -> Fault | None:
    causer = state.causer(line)
    if line.cause == _EMPTY_POOL or is_resolving(causer):
        return None
    if causer and state.other_cards.first(affecting(causer), "keeps-mana"):
        return None
    cause = wording.cause(line.cause)
    return WrongCause(f"mana is lost {cause}; expected rule:empty-pool, or a resolving spell or ability")


@DECISION.line_rule("lose-at-step-end", *_PLAY, unless=[is_replaced_add, is_lasting_mana])
def lose_at_step_end(state: ManaState, line: r.Line[Any]) -> Fault | None:
    if state.pools_emptied:
        message = f"pools empty as a step ends, but this step goes on at line {line.number}"
        return Fault(message, state.pools_emptied.number)
    return None


@DECISION.records(r.LoseMana)
def _record_loss(state: ManaState, line: r.Line[r.LoseMana]) -> None:
    if line.cause == _EMPTY_POOL:
        state.pools_emptied = state.pools_emptied or line
    if not is_resolving(state.causer(line)):
        state.lost[line.statement.player].update(line.statement.mana)


@DECISION.records(*_PLAY)
def _record_play(state: ManaState, line: r.Line[Any]) -> None:
    if state.pools_emptied and not (is_replaced_add(state, line) or is_lasting_mana(state, line)):
        state.pools_emptied = None


@DECISION.records(r.NewAbility, r.Cast, r.Priority, r.Pass)
def _record_action(state: ManaState, line: r.Line[Any]) -> None:
    state.lost.clear()


@DECISION.records(r.Step, r.Incomplete)
def _record_step(state: ManaState, line: r.Line[Any]) -> None:
    state.pools_emptied = None
