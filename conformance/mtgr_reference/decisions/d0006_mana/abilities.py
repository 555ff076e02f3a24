"""Item 1: mana abilities have IDs and stay off the stack."""

from typing import Any

from ... import record as r
from ...rules import Fault
from ..windows import Window
from .state import DECISION, ManaState, is_lasting_mana, is_mana_ability, is_replaced_add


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


_OF_A_TRIGGER = {"mana-trigger-event": "card"}


@DECISION.window_rule("mana-ability-kind", "other ability", "resolution", level="card", others=_OF_A_TRIGGER)
def stack_ability_is_no_mana_ability(state: ManaState, window: Window) -> Fault | None:
    """Given a whole card's text, it is only the mana that shows, on resolution, which ability went on the stack."""
    item, ability, text = window.item, window.ability, window.text
    if not ability.is_mana_ability or any(isinstance(choice, r.TargetChoice) for choice in item.choices):
        return None
    if item.sort != "ability":  # a spell adds mana as it resolves too
        return None
    others = text.triggered if ability.is_triggered else text.activated
    is_plain_from_text = text.is_one_ability or (
        not ability.is_triggered and all(each.is_mana_ability for each in others)
    )
    if window.kind == "resolution" and is_plain_from_text:  # it was reported as it went on the stack
        return None
    line = next((line.number for line in window.effects_of(r.Add)), None)
    why = "triggers on mana being made" if ability.is_triggered else "has no target"
    message = f"{item.id} could add mana and {why}, so its kind is mana, not {item.kind}"
    return Fault(message, line, "mana-trigger-event" if ability.is_triggered else None)


@DECISION.window_rule("mana-ability-kind", "mana ability", level="card", others=_OF_A_TRIGGER)
def mana_ability_is_one(state: ManaState, window: Window) -> Fault | None:
    """One that uses a library was a mana ability until 2026-08-07, so its kind is not judged."""
    id, ability = window.item.id, window.ability
    if ability.is_triggered and not ability.triggers_on_mana:
        message = f"{id} triggers on something other than mana being made, so its kind is triggered, not mana"
        return Fault(message, requirement="mana-trigger-event")
    if ability.effect.mentions_target or ability.is_loyalty:
        return Fault(f"{id} has {'a loyalty cost' if ability.is_loyalty else 'a target'}, so it is no mana ability")
    if ability.cost and not ability.effect.could_add_mana:
        return Fault(f"nothing in the text of {id} could add mana, so it is no mana ability")
    return None


@DECISION.line_rule(
    "mana-ability-immediate", r.ObjectEvent, r.PlayerEvent, r.New, unless=[is_replaced_add, is_lasting_mana]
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
