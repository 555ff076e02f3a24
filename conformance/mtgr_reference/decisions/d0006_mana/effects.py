"""Item 5: a mana ability's other effects are events that it causes."""

from collections import Counter

from ... import record as r
from ... import wording
from ...abilities.effects import Player
from ...rules import Fault
from ..general import MissingLine, WrongCause, has_replacement
from ..other_cards import affecting
from ..parts import life_lost
from ..windows import Window
from .state import DECISION, ManaState, is_mana_ability

# Damage


@DECISION.line_rule("mana-damage-is-no-cost", r.Damage)
def mana_damage_is_no_cost(state: ManaState, line: r.Line[r.Damage]) -> Fault | None:
    if (paid_for := state.paid_for(line)) and is_mana_ability(paid_for):
        return WrongCause(f"damage is an effect of the mana ability {paid_for.id}, and no part of its cost")
    return None


@DECISION.records(r.Damage)
def _record_damage(state: ManaState, line: r.Line[r.Damage]) -> None:
    source, causer = line.statement.object.id, state.causer(line)
    if causer and is_mana_ability(causer):
        state.awaiting_life_loss.add(causer.id)
    elif isinstance(line.cause, r.CostCause | r.UnknownCause) or line.cause == r.ObjectCause(source):
        state.windows.index.add(("stray damage", source), line)


def _stray_damage(window: Window) -> r.Line[r.Damage] | None:
    """The source's damage that has a cost, the source itself or `?` for its cause."""
    return window.index.first_after(("stray damage", window.source.id), window.line)


@DECISION.window_rule("mana-damage-cause", "mana ability", level="card")
def mana_damage_cause(state: ManaState, window: Window) -> Fault | None:
    line, id = _stray_damage(window) if window.ability.effect.mentions_damage else None, window.item.id
    if not line or line.cause in (r.UnknownCause(), r.CostCause(id)):  # the second is mana-damage-is-no-cost's
        return None
    return Fault(
        f"this damage is an effect of the mana ability {id}, but it has {wording.cause(line.cause)}", line.number
    )


def _is_player(name: str, who: Player, window: Window) -> bool:
    return who == "either" or (name == window.item.controller) == (who == "you")


def _damage_could_differ(state: ManaState, window: Window) -> bool:
    return has_replacement(window) or bool(state.other_cards.first(window.affected, "damage"))


def _life_could_differ(state: ManaState, window: Window) -> bool:
    return has_replacement(window) or bool(state.other_cards.first(window.affected, "damage", "life"))


def damage_is_waived(state: ManaState, window: Window) -> bool:
    """The source does not record all damage."""
    return "damage" in state.game.waived


@DECISION.window_rule("mana-damage-recorded", "mana ability", level="card", unless=[damage_is_waived])
def mana_damage_recorded(state: ManaState, window: Window) -> Fault | None:
    if not window.ability.effect.damage or _damage_could_differ(state, window):
        return None
    damage = next(iter(window.effects_of(r.Damage)), None) or _stray_damage(window)
    if not damage:
        return MissingLine(f"{window.item.id} always deals damage, but it has no damage line")
    for line in window.effects_of(r.Life):
        if life_lost(line.statement) and line.number < damage.number:
            return Fault(f"life is lost before the damage on line {damage.number} that causes it", line.number)
    return None


@DECISION.window_rule("mana-damage-amount", "mana ability", level="card")
def mana_damage_amount(state: ManaState, window: Window) -> Fault | None:
    damage, id = window.ability.effect.damage, window.item.id
    if not damage or not (lines := window.effects_of(r.Damage)) or _damage_could_differ(state, window):
        return None
    whom, due = damage
    for line in lines:
        to = line.statement.to
        if not isinstance(to, r.PlayerTarget) or not _is_player(to.player, whom, window):
            return Fault(f"the damage of {id} is not dealt to the player that its text says", line.number)
    if (dealt := sum(line.statement.amount for line in lines)) != due:
        return Fault(f"{id} deals {dealt} damage, but its text says {due}", lines[-1].number)
    return None


# Life


def _damage_before(state: ManaState, line: r.Line[r.Life]) -> r.Line[r.Damage] | None:
    """The line before, if it is a mana ability's damage and this line is its loss of life."""
    before = state.windows.previous
    if not before or not isinstance(damage := before.statement, r.Damage) or not is_mana_ability(state.causer(before)):
        return None
    is_dealt_to_them = not damage.prevented and damage.to == r.PlayerTarget(line.statement.player)
    return before if is_dealt_to_them and life_lost(line.statement) else None


def _costs_no_life(state: ManaState, damage: r.Line[r.Damage]) -> bool:
    """Under a card such as Worship, the next loss of life may be for something else."""
    dealer = state.game.objects.get(damage.statement.object.id)
    return bool(dealer and state.other_cards.first(affecting(dealer), "life"))


def is_for_earlier_damage(state: ManaState, line: r.Line[r.Life]) -> bool:
    """Two mana abilities may both deal their damage before either loss of life is written."""
    id = line.cause.id if isinstance(line.cause, r.ObjectCause) else None
    return id in state.windows.open and id in state.awaiting_life_loss


@DECISION.line_rule("mana-damage-life-cause", r.Life, unless=[is_for_earlier_damage])
def mana_damage_life_cause(state: ManaState, line: r.Line[r.Life]) -> Fault | None:
    damage = _damage_before(state, line)
    if damage and line.cause != damage.cause and not _costs_no_life(state, damage):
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
        state.windows.index.add("life gained", line)


@DECISION.window_rule("mana-damage-costs-life", "mana ability", level="card")
def mana_damage_costs_life(state: ManaState, window: Window) -> Fault | None:
    id = window.item.id
    if len(window.effects) < 2 and id not in state.awaiting_life_loss:
        return None
    if id in state.miscaused_life_loss or window.ability.effect.mentions_life_loss:
        return None
    if window.unclaimed("life") or _life_could_differ(state, window):
        return None
    dealt: Counter[str] = Counter()
    for damage in (line.statement for line in window.effects_of(r.Damage)):
        if isinstance(damage.to, r.PlayerTarget):
            dealt[damage.to.player] += 0 if damage.prevented else damage.amount
    for player, amount in dealt.items():
        losses = [
            line for line in window.effects_of(r.Life) if line.statement.player == player and life_lost(line.statement)
        ]
        if (lost := sum(life_lost(line.statement) for line in losses)) != amount:
            message = f"{id} deals {amount} damage to {wording.quoted(player)}, who loses {lost} life by it"
            return Fault(message, losses[-1].number) if losses else MissingLine(message)
    return None


@DECISION.window_rule("mana-life-gain-recorded", "mana ability", level="card")
def mana_life_gain_recorded(state: ManaState, window: Window) -> Fault | None:
    if not window.ability.effect.life_gain or window.unclaimed("life gained") or _life_could_differ(state, window):
        return None
    who, due = window.ability.effect.life_gain
    gains = [line for line in window.effects_of(r.Life) if _is_player(line.statement.player, who, window)]
    gained = sum(max(line.statement.new - line.statement.old, 0) for line in gains)
    if gained == due:
        return None
    message = f"the text of {window.item.id} gives {due} life, but {gained} is gained by it"
    return Fault(message, gains[-1].number) if gains else MissingLine(message)
