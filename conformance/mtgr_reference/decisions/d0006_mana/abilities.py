"""Item 1: mana abilities have IDs and stay off the stack."""

from typing import Any

from ... import record as r
from ...rules import Fault
from ..giving_way import production_could_differ
from ..windows import Window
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


def has_target(state: ManaState, window: Window) -> bool:
    """An ability with a target, in its text or on a line, is no mana ability."""
    return window.ability.effect.mentions_target or any(
        isinstance(choice, r.TargetChoice) for choice in window.item.choices
    )


def has_loyalty_cost(state: ManaState, window: Window) -> bool:
    """A loyalty ability is no mana ability."""
    return window.ability.is_loyalty


def uses_library(state: ManaState, window: Window) -> bool:
    """An ability that moves a card to or from a library is no mana ability."""
    return window.ability.cost_uses_library or window.ability.effect.mentions_library


@DECISION.window_rule(
    "mana-ability-kind", "other ability", level="card", unless=[has_target, has_loyalty_cost, uses_library]
)
def mana_ability_kind(state: ManaState, window: Window) -> Fault | None:
    item = window.item
    if item.kind != "triggered" and window.ability.effect.could_add_mana:
        return Fault(f"{item.id} could add mana and has no target, so its kind is mana, not {item.kind}")
    return None


@DECISION.line_rule("mana-ability-kind", r.Add, level="card", unless=[production_could_differ])
def stacked_ability_adds_mana(state: ManaState, line: r.Line[r.Add]) -> Fault | None:
    """Given a whole card's text, it is the mana that shows which of the abilities went on the stack."""
    item = state.causer(line)
    if not item or item.sort != "ability" or item.kind != "activated":
        return None
    text = state.windows.text_of(item.text, item.source)
    if any(each.is_mana_ability for each in text.mana) and not any(
        each.effect.could_add_mana for each in text.activated
    ):
        return Fault(f"only a mana ability in the text of {item.id} adds mana, so its kind is mana, not activated")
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
