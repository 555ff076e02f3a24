"""Decision 0006: the mana trail."""

from collections import Counter
from typing import Any

from .. import record as r
from .. import wording
from ..exemptions import exemption
from ..rules import Fault
from ..state import GameObject
from .d0006_state import EMPTY_POOL, ManaState, continues_step, misattributes_damage
from .decision import Decision
from .general import MissingLine, WrongCause
from .parts import LIFE, MANA, SACRIFICE, Part, exile_of, life_lost, tap_of
from .payments import compare_mana_paid, costs_are_waived, has_other_payment, mana_is_waived
from .symbols import amount_of
from .texts import ActivationCost
from .windows import Window

DECISION = Decision(ManaState)
line_rule, window_rule = DECISION.line_rule, DECISION.window_rule


def _is_mana_ability(item: GameObject | None) -> bool:
    return item is not None and item.kind == "mana"


def is_replaced_add(state: ManaState, line: r.Line[Any]) -> bool:
    """How an `add` with a `replacement` is attributed is undecided."""
    return isinstance(line.statement, r.Add) and bool(line.replacements)


def restores_lasting_mana(state: ManaState, line: r.Line[Any]) -> bool:
    """Mana that outlasts a step can only be written as lost, then added again as the next step begins."""
    add = line.statement
    return isinstance(add, r.Add) and Counter(add.mana) <= state.lost_at_last_step.get(add.player, Counter())


# Item 1: mana abilities


@line_rule("mana-ability-off-stack", r.NewAbility, r.NewAbilityCopy)
def mana_ability_off_stack(state: ManaState, line: r.Line[r.NewAbility | r.NewAbilityCopy]) -> Fault | None:
    new = line.statement
    if isinstance(new, r.NewAbility):
        is_stacked = new.kind == "mana" and new.in_stack
    else:
        is_stacked = _is_mana_ability(state.game.objects[new.of])
    return Fault(f"{new.id} is a mana ability, but it is created on the stack") if is_stacked else None


@line_rule("mana-ability-no-targets", r.Target)
def mana_ability_no_targets(state: ManaState, line: r.Line[r.Target]) -> Fault | None:
    id, target = line.statement.object.id, line.statement.target
    if _is_mana_ability(state.game.objects[id]):
        return Fault(f"{id} has a target, so it cannot be a mana ability")
    if isinstance(target, r.ObjectTarget) and _is_mana_ability(state.game.objects[target.object.id]):
        return Fault(f"{target.object.id} is a mana ability, which is never on the stack to be targeted")
    return None


@line_rule("mana-ability-kind", r.NewAbility)
def mana_ability_kind(state: ManaState, line: r.Line[r.NewAbility]) -> Fault | None:
    if line.statement.kind == "activated" and state.windows.text_of(line.statement.text).only_adds_mana:
        return Fault(f"{line.statement.id} only adds mana, so its kind is mana, not activated")
    return None


@line_rule("mana-ability-immediate", unless=[is_replaced_add, restores_lasting_mana])
def mana_ability_immediate(state: ManaState, line: r.Line[Any]) -> Fault | None:
    """Other effects, such as a rider on the mana, may come later."""
    cause = line.cause
    if not isinstance(cause, (r.ObjectCause, r.CostCause)) or cause.id in state.windows.open:
        return None
    is_immediate = isinstance(cause, r.CostCause) or isinstance(line.statement, (r.Add, r.Damage))
    if is_immediate and _is_mana_ability(state.game.objects[cause.id]):
        return Fault(f"the mana ability {cause.id} resolves at once, but this line of it comes after play has gone on")
    return None


# Item 2: their costs


def _unpaid_parts(state: ManaState, window: Window) -> dict[Part, str]:
    """The parts of a mana ability's cost that no line pays, each with its name."""
    cost, source = window.activation, window.item.source
    if window.item.kind != "mana" or not cost or not source:
        return {}
    unpaid: dict[Part, str] = {}
    if cost.taps_source and not window.possibly_paid(tap_of(source)):
        unpaid[tap_of(source)] = "{T}"
    if cost.sacrifices and not window.possibly_paid(SACRIFICE):
        unpaid[SACRIFICE] = "a sacrifice"
    exiles_source = cost.exiles and cost.exiles in ("this card", state.game.objects[source].name)
    if exiles_source and not window.possibly_paid(exile_of(source)):
        unpaid[exile_of(source)] = "exiling its source"
    if cost.life and window.possibly_paid(LIFE) < cost.life:
        unpaid[LIFE] = f"{cost.life} life"
    if (
        cost.mana.symbols
        and _needs_mana(window, cost)
        and not (window.possibly_paid(MANA) or has_other_payment(window))
    ):
        unpaid[MANA] = wording.mana(cost.mana.symbols)
    return unpaid


def _needs_mana(window: Window, cost: ActivationCost) -> bool:
    if window.cost_lines:
        return False
    announced = window.cost_as_announced()
    if announced is None:
        return bool(cost.mana.plain_total) or any("P" not in symbol for symbol in cost.mana.split)
    return bool(announced)


@exemption
def waived_mana_needs_no_cost_lines(state: ManaState) -> bool:
    """Where `mana` is waived, a mana ability's cost may lack lines; but a line that is there has the right cause."""
    return "mana" in state.game.waived


@window_rule("mana-ability-cost-recorded")
def mana_ability_cost_recorded(state: ManaState, window: Window) -> Fault | None:
    ability, unpaid = window.item, _unpaid_parts(state, window)
    for part, name in unpaid.items():
        for id in (ability.source, ability.id):
            if line := state.misattributed.first_after((part, id), window.line):
                return Fault(
                    f"{name} is a cost of {ability.id}, but this line has {wording.cause(line.cause)}", line.number
                )
    for name in unpaid.values():
        if not waived_mana_needs_no_cost_lines(state):
            return MissingLine(f"the cost of {ability.id} has {name}, but no line pays it by cost:{ability.id}")
    return None


# Item 3: adding mana


def is_by_resolving_spell(state: ManaState, line: r.Line[Any]) -> bool:
    """A spell may do it as it resolves."""
    causer = state.causer(line)
    return causer is not None and causer.resolving and causer.sort != "ability"


def is_by_resolving_ability(state: ManaState, line: r.Line[Any]) -> bool:
    """An ability on the stack may do it as it resolves."""
    causer = state.causer(line)
    return causer is not None and causer.resolving and causer.sort == "ability"


def is_by_resolved_spell(state: ManaState, line: r.Line[r.Add]) -> bool:
    """A spell that has resolved to the graveyard or exile may still add its mana in that step."""
    return isinstance(line.cause, r.ObjectCause) and line.cause.id in state.resolved_spells


def is_by_effect(state: ManaState, line: r.Line[r.Add]) -> bool:
    """An effect may add mana."""
    causer = state.causer(line)
    return causer is not None and causer.sort == "effect"


def is_by_emblem(state: ManaState, line: r.Line[r.Add]) -> bool:
    """An emblem may add mana."""
    causer = state.causer(line)
    return causer is not None and causer.sort == "emblem"


@line_rule(
    "add-cause",
    r.Add,
    unless=[
        is_by_resolving_spell,
        is_by_resolving_ability,
        is_by_resolved_spell,
        is_by_effect,
        is_by_emblem,
        is_replaced_add,
        restores_lasting_mana,
    ],
)
def add_cause(state: ManaState, line: r.Line[r.Add]) -> Fault | None:
    if _is_mana_ability(state.causer(line)):
        return None
    return WrongCause(
        f"mana is added {wording.cause(line.cause)}, "
        "which is not a mana ability, a resolving spell or ability, an effect or an emblem"
    )


# Item 4: spending it


@line_rule("pay-cause", r.Pay)
def pay_cause(state: ManaState, line: r.Line[r.Pay]) -> Fault | None:
    if state.paid_for(line):
        return None
    return WrongCause(f"mana is paid {wording.cause(line.cause)}; expected `by cost:` and the ID of what it paid for")


@window_rule("pay-total", unless=[mana_is_waived, costs_are_waived])
def pay_total(state: ManaState, window: Window) -> Fault | None:
    if window.cost_lines:
        total = window.cost_lines[-1].statement.new
        return compare_mana_paid(window, amount_of(total).total(), f"its total cost {wording.mana(total)}")
    if window.activation and not window.activation.mana.split:
        return compare_mana_paid(window, window.activation.mana.plain_total, "the mana in its activation cost")
    return None


# Item 5: other effects


@line_rule("mana-damage-cause", r.Damage)
def mana_damage_cause(state: ManaState, line: r.Line[r.Damage]) -> Fault | None:
    id = state.damaging_ability_of(line.statement.object.id)
    ability = state.game.objects[id] if id and misattributes_damage(line) else state.paid_for(line)
    if ability and ability.kind == "mana":
        cause = wording.cause(line.cause)
        return WrongCause(f"this damage is an effect of the mana ability {ability.id}, but it has {cause}")
    return None


def is_for_earlier_damage(state: ManaState, line: r.Line[r.Life]) -> bool:
    """Two mana abilities may both deal their damage before either loss of life is written."""
    id = line.cause.id if isinstance(line.cause, r.ObjectCause) else None
    return id in state.windows.open and id in state.first_damage and id not in state.first_life_loss


@line_rule("mana-damage-life-cause", r.Life, unless=[is_for_earlier_damage])
def mana_damage_life_cause(state: ManaState, line: r.Line[r.Life]) -> Fault | None:
    before = state.windows.previous
    if not before or not isinstance(damage := before.statement, r.Damage) or not _is_mana_ability(state.causer(before)):
        return None
    is_its_result = (
        life_lost(line.statement) and not damage.prevented and damage.to == r.PlayerTarget(line.statement.player)
    )
    if is_its_result and line.cause != before.cause:
        return WrongCause(
            f"the damage on line {before.number} is {wording.cause(before.cause)}, "
            f"but this loss has {wording.cause(line.cause)}"
        )
    return None


def damage_is_waived(state: ManaState, window: Window) -> bool:
    """The source does not record all damage."""
    return "damage" in state.game.waived


@window_rule("mana-damage-recorded", unless=[damage_is_waived])
def mana_damage_recorded(state: ManaState, window: Window) -> Fault | None:
    ability = window.item
    if ability.kind != "mana" or not state.windows.text_of(ability.text).always_damages_you:
        return None
    damage, loss = state.first_damage.get(ability.id), state.first_life_loss.get(ability.id)
    if not damage:
        return MissingLine(f"the text of {ability.id} says that it deals damage, but it has no damage line")
    if loss and loss < damage:
        return Fault(f"life is lost before the damage on line {damage} that causes it", loss)
    return None


# Item 6: losing mana


@line_rule("lose-cause", r.LoseMana, unless=[is_by_resolving_spell, is_by_resolving_ability])
def lose_cause(state: ManaState, line: r.Line[r.LoseMana]) -> Fault | None:
    if line.cause == EMPTY_POOL:
        return None
    cause = wording.cause(line.cause)
    return WrongCause(f"mana is lost {cause}; expected rule:empty-pool, or a resolving spell or ability")


@line_rule("lose-at-step-end", r.Add, r.Pay, r.Play, r.Cast, r.Priority, r.Pass)
def lose_at_step_end(state: ManaState, line: r.Line[Any]) -> Fault | None:
    if state.pools_emptied and continues_step(line):
        message = f"pools empty as a step ends, but this step goes on at line {line.number}"
        return Fault(message, state.pools_emptied.number)
    return None


# Item 7: restrictions


@line_rule("restriction-recorded", r.Add, unless=[is_replaced_add, restores_lasting_mana])
def restriction_recorded(state: ManaState, line: r.Line[r.Add]) -> Fault | None:
    ability = state.causer(line)
    if not ability or ability.sort != "ability" or line.statement.restriction:
        return None
    if state.windows.text_of(ability.text).restricts_mana:
        return Fault(f"the text of {ability.id} restricts how its mana is spent, but this line has no restriction")
    return None
