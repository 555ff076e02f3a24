"""Item 7: restricted mana is marked where it is added."""

from ... import record as r
from ...rules import Fault
from ..windows import Window
from .state import DECISION, ManaState


@DECISION.window_rule("restriction-recorded", "mana ability", "resolution", level="card")
def restriction_recorded(state: ManaState, window: Window) -> Fault | None:
    for line in window.effects_of(r.Add) if window.ability.effect.restricts_mana else ():
        if not line.statement.restriction and not line.replacements:  # what a replaced `add` carries is undecided
            message = f"the text of {window.item.id} restricts how its mana is spent, but this line has no restriction"
            return Fault(message, line.number)
    return None
