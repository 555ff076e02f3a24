"""Item 1: mana abilities have IDs and stay off the stack."""

from collections.abc import Sequence
from typing import Any

from ... import record as r
from ...abilities import Ability
from ...rules import Fault
from ..giving_way import production_could_differ
from .state import DECISION, ManaState, is_mana_ability, is_replaced_add, restores_lasting_mana


@DECISION.line_rule("mana-ability-off-stack", r.NewAbility, r.NewAbilityCopy)
def mana_ability_off_stack(state: ManaState, line: r.Line[r.NewAbility | r.NewAbilityCopy]) -> Fault | None:
    new = line.statement
    if isinstance(new, r.NewAbility):
        is_stacked = new.kind == "mana" and new.in_stack
    else:
        is_stacked = is_mana_ability(state.game.objects[new.of])
    return Fault(f"{new.id} is a mana ability, but it is created on the stack") if is_stacked else None


@DECISION.line_rule("mana-ability-no-targets", r.Target)
def mana_ability_no_targets(state: ManaState, line: r.Line[r.Target]) -> Fault | None:
    id, target = line.statement.object.id, line.statement.target
    if is_mana_ability(state.game.objects[id]):
        return Fault(f"{id} has a target, so it cannot be a mana ability")
    if isinstance(target, r.ObjectTarget) and is_mana_ability(state.game.objects[target.object.id]):
        return Fault(f"{target.object.id} is a mana ability, which is never on the stack to be targeted")
    return None


def _activated_abilities(state: ManaState, line: r.Line[r.NewAbility]) -> Sequence[Ability]:
    return state.windows.text_of(line.statement.text, line.statement.of.id).activated


def has_target(state: ManaState, line: r.Line[r.NewAbility]) -> bool:
    """An ability with a target is no mana ability."""
    return any(ability.effect.mentions_target for ability in _activated_abilities(state, line))


def has_loyalty_cost(state: ManaState, line: r.Line[r.NewAbility]) -> bool:
    """A loyalty ability is no mana ability."""
    return any(ability.is_loyalty for ability in _activated_abilities(state, line))


def uses_library(state: ManaState, line: r.Line[r.NewAbility]) -> bool:
    """An ability that moves a card to or from a library is no mana ability."""
    abilities = _activated_abilities(state, line)
    return any(ability.cost_uses_library or ability.effect.mentions_library for ability in abilities)


@DECISION.line_rule(
    "mana-ability-kind", r.NewAbility, level="card", unless=[has_target, has_loyalty_cost, uses_library]
)
def mana_ability_kind(state: ManaState, line: r.Line[r.NewAbility]) -> Fault | None:
    new = line.statement
    if new.kind == "activated" and all(ability.effect.could_add_mana for ability in _activated_abilities(state, line)):
        return Fault(f"{new.id} could add mana and has no target, so its kind is mana, not activated")
    return None


@DECISION.line_rule("mana-trigger-event", r.NewAbility, level="card", unless=[production_could_differ])
def mana_trigger_event(state: ManaState, line: r.Line[r.NewAbility]) -> Fault | None:
    new = line.statement
    if new.kind != "mana":
        return None
    text = state.windows.text_of(new.text, new.of.id)
    if any(ability.triggers_on_mana or ability.effect.could_add_mana for ability in text.mana):
        return None
    if any(ability.effect.could_add_mana for ability in text.triggered):
        return Fault(f"{new.id} triggers on something other than mana being made, so its kind is triggered, not mana")
    return None


@DECISION.line_rule(
    "mana-ability-immediate", r.ObjectEvent, r.PlayerEvent, r.New, unless=[is_replaced_add, restores_lasting_mana]
)
def mana_ability_immediate(state: ManaState, line: r.Line[Any]) -> Fault | None:
    """Other effects, such as a rider on the mana, may come later."""
    cause = line.cause
    if not isinstance(cause, (r.ObjectCause, r.CostCause)) or cause.id in state.windows.open:
        return None
    is_immediate = isinstance(cause, r.CostCause) or isinstance(line.statement, (r.Add, r.Damage))
    if is_immediate and is_mana_ability(state.game.objects[cause.id]):
        return Fault(f"the mana ability {cause.id} resolves at once, but this line of it comes after play has gone on")
    return None
