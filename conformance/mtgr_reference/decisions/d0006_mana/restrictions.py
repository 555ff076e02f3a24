"""Item 7: restricted mana is marked where it is added."""

from ... import record as r
from ...rules import Fault
from ..windows import Window
from .adding import add_lines, could_be_granted_ability
from .state import DECISION, ManaState, restores_lasting_mana


def _unmarked(id: r.Id, line: r.Line[r.Add]) -> Fault:
    return Fault(f"the text of {id} restricts how its mana is spent, but this line has no restriction", line.number)


def _lacks_restriction(line: r.Line[r.Add]) -> bool:
    """What an `add` with a `replacement` carries is undecided."""
    return not line.statement.restriction and not line.replacements


@DECISION.window_rule("restriction-recorded", "mana ability", level="card", unless=[could_be_granted_ability])
def mana_abilitys_restriction_recorded(state: ManaState, window: Window) -> Fault | None:
    unmarked = filter(_lacks_restriction, add_lines(window)) if window.ability.effect.restricts_mana else ()
    return next((_unmarked(window.item.id, line) for line in unmarked), None)


@DECISION.line_rule("restriction-recorded", r.Add, level="card", unless=[restores_lasting_mana])
def stacked_abilitys_restriction_recorded(state: ManaState, line: r.Line[r.Add]) -> Fault | None:
    """An ability that uses the stack adds its mana after its window."""
    item = state.causer(line)
    if not item or item.sort != "ability" or item.kind == "mana" or not _lacks_restriction(line):
        return None
    abilities = state.windows.text_of(item.text, item.source).of_kind(item.kind)
    adding = [ability.effect for ability in abilities if ability.effect.could_add_mana]
    return _unmarked(item.id, line) if adding and all(effect.restricts_mana for effect in adding) else None
