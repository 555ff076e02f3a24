"""Item 5: a mana ability's other effects are events that it causes."""

from collections import Counter

from ... import record as r
from ... import wording
from ...abilities.effects import Player
from ...rules import Fault
from ..general import MissingLine, WrongCause
from ..giving_way import damage_could_be_prevented, damage_could_differ, damage_is_waived, has_replacement
from ..parts import life_lost
from ..windows import Window
from .adding import could_be_granted_ability
from .state import DECISION, ManaState, is_mana_ability

# Damage


@DECISION.records(r.NewAbility)
def _record_damaging_ability(state: ManaState, line: r.Line[r.NewAbility]) -> None:
    new = line.statement
    if new.kind == "mana":
        for ability in state.windows.open[new.id].possible_abilities:
            if ability.effect.mentions_damage:
                state.damaging_ability[new.of.id] = new.id


def _seeming_ability(state: ManaState, line: r.Line[r.Damage]) -> r.Id | None:
    """The mana ability whose damage this is, though the line has its cost, its source or `?` for a cause."""
    source = line.statement.object.id
    ability = state.damaging_ability.get(source)
    is_miscaused = isinstance(line.cause, (r.CostCause, r.UnknownCause)) or line.cause == r.ObjectCause(source)
    if is_miscaused and ability in state.windows.open:
        return ability
    paid_for = state.paid_for(line)
    return paid_for.id if paid_for and is_mana_ability(paid_for) else None


@DECISION.records(r.Damage)
def _record_damage(state: ManaState, line: r.Line[r.Damage]) -> None:
    if ability := _seeming_ability(state, line):
        state.miscaused_damage.setdefault(ability, line)
    elif (causer := state.causer(line)) and is_mana_ability(causer):
        state.awaiting_life_loss.add(causer.id)


@DECISION.line_rule("mana-damage-cause", r.Damage, level="card")
def mana_damage_cause(state: ManaState, line: r.Line[r.Damage]) -> Fault | None:
    if ability := _seeming_ability(state, line):
        cause = wording.cause(line.cause)
        return WrongCause(f"this damage is an effect of the mana ability {ability}, but it has {cause}")
    return None


def _damage_lines(window: Window) -> list[r.Line[r.Damage]]:
    return [line for line in window.effects if isinstance(line.statement, r.Damage)]


def _life_lines(window: Window) -> list[r.Line[r.Life]]:
    return [line for line in window.effects if isinstance(line.statement, r.Life)]


def _is_player(name: str, who: Player, window: Window) -> bool:
    return who == "either" or (name == window.item.controller) == (who == "you")


@DECISION.window_rule(
    "mana-damage-recorded",
    "mana ability",
    level="card",
    unless=[damage_is_waived, damage_could_be_prevented, could_be_granted_ability],
)
def mana_damage_recorded(state: ManaState, window: Window) -> Fault | None:
    id = window.item.id
    if not window.ability.effect.damage:
        return None
    damage = next(iter(_damage_lines(window)), state.miscaused_damage.get(id))
    if not damage:
        return MissingLine(f"the text of {id} says that it deals damage, but it has no damage line")
    for line in _life_lines(window):
        if life_lost(line.statement) and line.number < damage.number:
            return Fault(f"life is lost before the damage on line {damage.number} that causes it", line.number)
    return None


@DECISION.window_rule("mana-damage-amount", "mana ability", level="card", unless=[has_replacement, damage_could_differ])
def mana_damage_amount(state: ManaState, window: Window) -> Fault | None:
    if not window.ability.effect.damage or not (lines := _damage_lines(window)):
        return None
    whom, due = window.ability.effect.damage
    for line in lines:
        to = line.statement.to
        if not isinstance(to, r.PlayerTarget) or not _is_player(to.player, whom, window):
            return Fault(f"the damage of {window.item.id} is not dealt to the player that its text says", line.number)
    dealt = sum(line.statement.amount for line in lines)
    return (
        None
        if dealt == due
        else Fault(f"{window.item.id} deals {dealt} damage, but its text says {due}", lines[-1].number)
    )


# Life


def _damage_before(state: ManaState, line: r.Line[r.Life]) -> r.Line[r.Damage] | None:
    """The line before, if it is a mana ability's damage and this line is its loss of life."""
    before = state.windows.previous
    if not before or not isinstance(damage := before.statement, r.Damage) or not is_mana_ability(state.causer(before)):
        return None
    is_dealt_to_them = not damage.prevented and damage.to == r.PlayerTarget(line.statement.player)
    return before if is_dealt_to_them and life_lost(line.statement) else None


def is_for_earlier_damage(state: ManaState, line: r.Line[r.Life]) -> bool:
    """Two mana abilities may both deal their damage before either loss of life is written."""
    id = line.cause.id if isinstance(line.cause, r.ObjectCause) else None
    return id in state.windows.open and id in state.awaiting_life_loss


@DECISION.line_rule("mana-damage-life-cause", r.Life, unless=[is_for_earlier_damage])
def mana_damage_life_cause(state: ManaState, line: r.Line[r.Life]) -> Fault | None:
    damage = _damage_before(state, line)
    if damage and line.cause != damage.cause:
        expected, found = wording.cause(damage.cause), wording.cause(line.cause)
        return WrongCause(f"the damage on line {damage.number} is {expected}, but this loss has {found}")
    return None


@DECISION.records(r.Life)
def _record_life(state: ManaState, line: r.Line[r.Life]) -> None:
    damage = _damage_before(state, line)
    if (
        damage
        and line.cause != damage.cause
        and not is_for_earlier_damage(state, line)
        and (dealer := state.causer(damage))
    ):
        state.miscaused_life_loss.add(dealer.id)
    if life_lost(line.statement) and (causer := state.causer(line)):
        state.awaiting_life_loss.discard(causer.id)
    if line.statement.new > line.statement.old and isinstance(line.cause, r.UnknownCause):
        state.windows.unclaimed.add("life gained", line)


def loss_by_unknown_cause_may_be_its_own(state: ManaState, window: Window) -> bool:
    """Life that is lost in the window `by ?` may be lost to the ability's damage."""
    return window.unclaimed.total_after("life", window.line) > 0


@DECISION.window_rule(
    "mana-damage-costs-life",
    "mana ability",
    level="card",
    unless=[has_replacement, loss_by_unknown_cause_may_be_its_own, damage_could_differ],
)
def mana_damage_costs_life(state: ManaState, window: Window) -> Fault | None:
    id = window.item.id
    if len(window.effects) < 2 and id not in state.awaiting_life_loss:
        return None
    if id in state.miscaused_life_loss or window.ability.effect.mentions_life_loss:
        return None
    dealt: Counter[str] = Counter()
    for damage in (line.statement for line in _damage_lines(window)):
        if isinstance(damage.to, r.PlayerTarget):
            dealt[damage.to.player] += 0 if damage.prevented else damage.amount
    for player, amount in dealt.items():
        losses = [line for line in _life_lines(window) if line.statement.player == player and life_lost(line.statement)]
        if (lost := sum(life_lost(line.statement) for line in losses)) != amount:
            message = f"{id} deals {amount} damage to {wording.quoted(player)}, who loses {lost} life by it"
            return Fault(message, losses[-1].number) if losses else MissingLine(message)
    return None


def gain_by_unknown_cause_may_be_its_own(state: ManaState, window: Window) -> bool:
    """Life that is gained in the window `by ?` may be the ability's."""
    return window.unclaimed.total_after("life gained", window.line) > 0


@DECISION.window_rule(
    "mana-life-gain-recorded",
    "mana ability",
    level="card",
    unless=[has_replacement, gain_by_unknown_cause_may_be_its_own, damage_could_differ, could_be_granted_ability],
)
def mana_life_gain_recorded(state: ManaState, window: Window) -> Fault | None:
    if not window.ability.effect.life_gain:
        return None
    who, due = window.ability.effect.life_gain
    gains = [line for line in _life_lines(window) if _is_player(line.statement.player, who, window)]
    gained = sum(max(line.statement.new - line.statement.old, 0) for line in gains)
    if gained == due:
        return None
    message = f"the text of {window.item.id} gives {due} life, but {gained} is gained by it"
    return Fault(message, gains[-1].number) if gains else MissingLine(message)
