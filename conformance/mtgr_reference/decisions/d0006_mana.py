"""Decision 0006: the mana trail."""

from functools import partial
from typing import Any

from .. import wording
from ..rules import DECISION_LINES, DECISION_WINDOWS, Finding
from ..state.game import GameObject
from ..syntax import statements as s
from ..syntax.causes import EMPTY_POOL, UNKNOWN
from ..syntax.statements import Line
from .ledger import Ledger, misattributes_damage, plays_on
from .payments import compare_mana_paid, unpaid_parts
from .symbols import amount_in
from .texts import read_text
from .windows import Window, life_lost

_line_rule = partial(DECISION_LINES.rule, level="decision")
_window_rule = partial(DECISION_WINDOWS.rule, level="decision")


def _is_mana_ability(item: GameObject | None) -> bool:
    return item is not None and item.kind == "mana"


def _is_undecided_add(ledger: Ledger, line: Line[Any]) -> bool:
    said = line.statement
    return (isinstance(said, s.Add) and bool(line.parsed.replacements)) or ledger.restores_lost_mana(said)


# Item 1: mana abilities


@_line_rule("mana-ability-off-stack", s.NewAbility, s.NewAbilityCopy)
def mana_ability_off_stack(ledger: Ledger, line: Line[s.NewAbility | s.NewAbilityCopy]) -> Finding:
    new = line.statement
    if isinstance(new, s.NewAbility):
        stacked = new.kind == "mana" and new.on_stack
    else:
        stacked = _is_mana_ability(ledger.game.objects[new.original])
    return f"{new.id} is a mana ability, but it is created on the stack" if stacked else None


@_line_rule("mana-ability-no-targets", s.Target)
def mana_ability_no_targets(ledger: Ledger, line: Line[s.Target]) -> Finding:
    id, (_, target, _) = line.statement
    if _is_mana_ability(ledger.game.objects[id]):
        return f"{id} has a target, so it cannot be a mana ability"
    if _is_mana_ability(ledger.game.objects.get(target)):
        return f"{target} is a mana ability, which is never on the stack to be targeted"
    return None


@_line_rule("mana-ability-kind", s.NewAbility)
def mana_ability_kind(ledger: Ledger, line: Line[s.NewAbility]) -> Finding:
    if line.statement.kind == "activated" and read_text(line.statement.text).only_adds_mana:
        return f"{line.statement.id} only adds mana, so its kind is mana, not activated"
    return None


@_line_rule("mana-ability-immediate", given="cause")
def mana_ability_immediate(ledger: Ledger, line: Line[Any]) -> Finding:
    if not line.cause or line.cause.value in ledger.windows:
        return None
    ability = ledger.cause_object(line, "cost")
    if isinstance(line.statement, (s.Add, s.Damage)):
        ability = ability or ledger.cause_object(line)
    if _is_mana_ability(ability) and not _is_undecided_add(ledger, line):
        return f"the mana ability {line.cause.value} resolves at once, but this line of it comes after play has gone on"
    return None


# Item 2: their costs


@_window_rule("mana-ability-cost-recorded")
def mana_ability_cost_recorded(ledger: Ledger, window: Window) -> Finding:
    ability = window.item
    if ability.kind != "mana" or not window.activation:
        return None
    for part, is_part in unpaid_parts(window, window.activation, ledger.game.objects[ability.source or ""]):
        for line in ledger.payments_in(window):
            if is_part(line.statement, ability.source) and _is_misattributed(ledger, ability, line):
                return line.number, f"{part} is a cost of {ability.id}, but this line has {wording.cause(line.cause)}"
        if not window.cut_short and "mana" not in ledger.game.waived:
            return window.line, f"the cost of {ability.id} has {part}, but no line pays it by cost:{ability.id}"
    return None


def _is_misattributed(ledger: Ledger, ability: GameObject, line: Line[Any]) -> bool:
    """Whether a line of the right kind plainly pays this ability's cost, under another cause."""
    paid_for = ledger.cause_object(line, "cost")
    if paid_for and paid_for.source == ability.source:
        return False
    about_source = isinstance(line.statement, (s.Tap, s.Move)) and line.statement.id == ability.source
    return about_source or (line.cause is not None and line.cause.value in (ability.id, ability.source))


# Item 3: adding mana


@_line_rule("add-cause", s.Add)
def add_cause(ledger: Ledger, line: Line[s.Add]) -> Finding:
    cause = ledger.cause_object(line)
    if cause and (cause.kind == "mana" or cause.resolving or cause.sort in ("effect", "emblem")):
        return None
    if (
        line.cause == UNKNOWN
        or _is_undecided_add(ledger, line)
        or (cause and cause.resolved_in_step == ledger.game.steps)
    ):
        return None
    return (
        f"mana is added {wording.cause(line.cause)}, "
        "which is not a mana ability, a resolving spell or ability, an effect or an emblem"
    )


# Item 4: spending it


@_line_rule("pay-cause", s.Pay)
def pay_cause(ledger: Ledger, line: Line[s.Pay]) -> Finding:
    if line.cause != UNKNOWN and not ledger.cause_object(line, "cost"):
        return f"mana is paid {wording.cause(line.cause)}; expected `by cost:` and the ID of what it paid for"
    return None


@_window_rule("pay-total")
def pay_total(ledger: Ledger, window: Window) -> Finding:
    if "mana" in ledger.game.waived or "costs" in ledger.game.waived:
        return None
    if window.cost_lines:
        total = window.cost_lines[-1].statement.new
        return compare_mana_paid(window, amount_in(total).total(), f"its total cost {total}")
    if window.activation and not window.activation.mana.split:
        return compare_mana_paid(window, window.activation.mana.plain_total, "the mana in its activation cost")
    return None


# Item 5: other effects


@_line_rule("mana-damage-cause", s.Damage)
def mana_damage_cause(ledger: Ledger, line: Line[s.Damage]) -> Finding:
    window = ledger.latest_of_source.get(line.statement.id)
    ability = window.item if window and misattributes_damage(line) else ledger.cause_object(line, "cost")
    if ability and ability.kind == "mana":
        return f"this damage is an effect of the mana ability {ability.id}, but it has {wording.cause(line.cause)}"
    return None


@_line_rule("mana-damage-life-cause", s.Life)
def mana_damage_life_cause(ledger: Ledger, line: Line[s.Life]) -> Finding:
    before = ledger.previous
    if not before or not isinstance(damage := before.statement, s.Damage) or not life_lost(line.statement):
        return None
    ability = ledger.cause_object(before)
    if not _is_mana_ability(ability) or damage.prevented or damage.target != f'"{line.statement.player}"':
        return None
    if line.cause in (before.cause, UNKNOWN) or _awaits_life_loss(ledger, ledger.cause_object(line)):
        return None
    return (
        f"the damage on line {before.number} is {wording.cause(before.cause)}, "
        f"but this loss has {wording.cause(line.cause)}"
    )


def _awaits_life_loss(ledger: Ledger, item: GameObject | None) -> bool:
    """Two mana abilities may both deal their damage before either loss of life is written."""
    window = ledger.windows.get(item.id) if item else None
    return bool(window and window.first_damage and not window.first_life_loss)


@_window_rule("mana-damage-recorded")
def mana_damage_recorded(ledger: Ledger, window: Window) -> Finding:
    if not window.text.always_damages_you or window.item.kind != "mana" or "damage" in ledger.game.waived:
        return None
    if not window.first_damage:
        message = f"the text of {window.item.id} says that it deals damage, but it has no damage line"
        return None if window.cut_short else (window.line, message)
    if window.first_life_loss and window.first_life_loss < window.first_damage:
        return window.first_life_loss, f"life is lost before the damage on line {window.first_damage} that causes it"
    return None


# Item 6: losing mana


@_line_rule("lose-cause", s.LoseMana)
def lose_cause(ledger: Ledger, line: Line[s.LoseMana]) -> Finding:
    cause = ledger.cause_object(line)
    if line.cause in (EMPTY_POOL, UNKNOWN) or (cause and cause.resolving):
        return None
    return f"mana is lost {wording.cause(line.cause)}; expected rule:empty-pool, or a resolving spell or ability"


@_line_rule("lose-at-step-end", s.Add, s.Pay, s.Move, s.Priority, s.Pass)
def lose_at_step_end(ledger: Ledger, line: Line[Any]) -> Finding:
    if ledger.emptied and plays_on(line.parsed):
        return ledger.emptied.number, f"pools empty as a step ends, but this step goes on at line {line.number}"
    return None


# Item 7: restrictions


@_line_rule("restriction-recorded", s.Add)
def restriction_recorded(ledger: Ledger, line: Line[s.Add]) -> Finding:
    ability = ledger.cause_object(line)
    if not ability or ability.sort != "ability" or line.statement.restriction is not None:
        return None
    if read_text(ability.text).restricts_mana and not _is_undecided_add(ledger, line):
        return f"the text of {ability.id} restricts how its mana is spent, but this line has no restriction"
    return None
