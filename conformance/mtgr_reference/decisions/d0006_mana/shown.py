"""What shows each item of decision 0006 in a converter's files."""

from typing import Any

from ... import record as r
from ..decision import Entries
from .state import DECISION, ManaState, is_mana_ability

_MANA, _LAND = ("mana",), "a land being tapped for mana"
# Item 7 comes first, as its lines also begin as those of items 3, 4 and 6 do.
DECISION.item(
    "0006.7",
    "Eldrazi Temple being tapped for {C}{C}, with the restriction's text and not `?`",
    _MANA,
    r"(?:add (?:\{[WUBRGC]\})+|pay|lose-mana) [^;]*restriction",
)
DECISION.item("0006.1", f"{_LAND}, as an ability of kind mana", _MANA, r"new ability (?:\S+ )?mana\b")
DECISION.item("0006.2", f"{_LAND}, with the tap `by cost:` its ability", _MANA)
DECISION.item("0006.3", f"{_LAND}, with an `add` line that names its cause", _MANA, r"add\b")
DECISION.item("0006.4", "a spell being paid for, with a `pay` line `by cost:` the spell", _MANA, r"pay\b")
DECISION.item("0006.5", "Talisman of Impulse or Karplusan Forest being tapped for coloured mana", _MANA)
DECISION.item("0006.6", f"{_LAND} that is left unspent as the step ends", _MANA, r"lose-mana\b")


@DECISION.shows("0006.1", r.NewAbility)
def mana_ability(state: ManaState, line: r.Line[r.NewAbility], entries: Entries) -> bool | None:
    if line.statement.kind != "mana":
        return None
    state.latest_mana_ability[line.statement.of.id] = line.statement.id
    return True


@DECISION.shows("0006.1", r.Resolve, r.Fizzle, r.Countered, r.Priority)
def mana_ability_on_the_stack(state: ManaState, line: r.Line[Any], entries: Entries) -> bool | None:
    ids = [entry.statement.id for entry in entries if isinstance(entry.statement, r.StackSpell | r.StackAbility)]
    ids += [line.statement.object.id] if isinstance(line.statement, r.ObjectEvent) else []
    return False if any(is_mana_ability(state.game.objects.get(id)) for id in ids) else None


@DECISION.shows("0006.2", r.ObjectEvent, r.PlayerEvent)
def cost_of_a_mana_ability(state: ManaState, line: r.Line[Any], entries: Entries) -> bool | None:
    if is_mana_ability(state.paid_for(line)):
        return True
    return False if isinstance(line.statement, r.Tap | r.Move) and _is_stray_line_of_a_source(state, line) else None


@DECISION.shows("0006.3", r.Add)
def added_mana(state: ManaState, line: r.Line[r.Add], entries: Entries) -> bool:
    return isinstance(line.cause, r.ObjectCause)


@DECISION.shows("0006.4", r.Pay)
def paid_mana(state: ManaState, line: r.Line[r.Pay], entries: Entries) -> bool:
    return isinstance(line.cause, r.CostCause)


@DECISION.shows("0006.5", r.ObjectEvent, r.PlayerEvent, r.NewToken, r.NewEffect)
def other_effect(state: ManaState, line: r.Line[Any], entries: Entries) -> bool | None:
    statement = line.statement
    if is_mana_ability(state.causer(line)) and not isinstance(statement, r.Add | r.LoseMana | r.Cease | r.PlayerChoose):
        # Without its damage line, a loss of life is half of the effect.
        return not (isinstance(statement, r.Life) and "damage" in state.game.waived)
    return False if isinstance(statement, r.Damage) and _is_stray_line_of_a_source(state, line) else None


@DECISION.shows("0006.6", r.LoseMana)
def lost_mana(state: ManaState, line: r.Line[r.LoseMana], entries: Entries) -> bool:
    return line.cause == r.RuleCause("empty-pool")


@DECISION.shows("0006.6", r.Step, r.Turn, r.Keyframe)
def mana_left_in_a_pool(state: ManaState, line: r.Line[Any], entries: Entries) -> bool | None:
    """A keyframe has emptied the pools by now, so it is the line before it that tells."""
    had_mana, state.has_mana = state.has_mana, "mana" not in state.game.waived and bool(state.game.players_with_mana())
    return False if (had_mana if isinstance(line.statement, r.Keyframe) else state.has_mana) else None


@DECISION.shows("0006.7", r.Add)
def restricted_mana(state: ManaState, line: r.Line[r.Add], entries: Entries) -> bool | None:
    return isinstance(line.statement.restriction, r.Restriction) or None


def _is_stray_line_of_a_source(state: ManaState, line: r.Line[r.ObjectEvent]) -> bool:
    """About the source of a mana ability in hand, with a cause that names no object."""
    is_in_hand = state.latest_mana_ability.get(line.statement.object.id) in state.windows.open
    return is_in_hand and not (state.causer(line) or state.paid_for(line))
