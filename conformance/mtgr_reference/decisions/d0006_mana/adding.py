"""Item 3: adding mana names the player, the mana and the cause."""

from typing import Any

from ... import record as r
from ... import wording
from ...rules import Fault
from ..general import MissingLine, OtherAbility, WrongCause
from ..giving_way import has_replacement, mana_is_waived, production_could_differ
from ..windows import Window
from .state import (
    DECISION,
    ManaState,
    is_by_resolving_ability,
    is_by_resolving_spell,
    is_mana_ability,
    is_replaced_add,
    restores_lasting_mana,
)


@DECISION.records(r.Resolve)
def _record_resolving(state: ManaState, line: r.Line[r.Resolve]) -> None:
    state.last_resolved = line.statement.object.id


@DECISION.records(r.Play, r.Cast, r.Move)
def _record_resolved(state: ManaState, line: r.Line[r.ZoneChange]) -> None:
    id = line.statement.object.id
    state.resolved_spells.discard(id)
    if id == state.last_resolved:
        state.last_resolved = None
        if line.statement.to.name in ("graveyard", "exile"):
            state.resolved_spells.add(id)


@DECISION.records(r.Step, r.Incomplete)
def _forget_resolved(state: ManaState, line: r.Line[Any]) -> None:
    state.resolved_spells = set()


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


def is_cost_of_resolving_trigger(state: ManaState, line: r.Line[r.Add]) -> bool:
    """Adding mana may be a cost that a triggered ability asks for as it resolves, as a cumulative upkeep does."""
    paid_for = state.paid_for(line)
    return paid_for is not None and paid_for.resolving and paid_for.kind == "triggered"


@DECISION.line_rule(
    "add-cause",
    r.Add,
    unless=[
        is_by_resolving_spell,
        is_by_resolving_ability,
        is_by_resolved_spell,
        is_by_effect,
        is_by_emblem,
        is_cost_of_resolving_trigger,
        is_replaced_add,
        restores_lasting_mana,
    ],
)
def add_cause(state: ManaState, line: r.Line[r.Add]) -> Fault | None:
    if is_mana_ability(state.causer(line)):
        return None
    return WrongCause(
        f"mana is added {wording.cause(line.cause)}, "
        "which is not a mana ability, a resolving spell or ability, an effect or an emblem"
    )


@DECISION.records(r.Add)
def _record_unclaimed_mana(state: ManaState, line: r.Line[r.Add]) -> None:
    if state.windows.open and not is_mana_ability(state.causer(line)):
        state.windows.unclaimed.add("added mana", line)


def other_add_may_be_its_own(state: ManaState, window: Window) -> bool:
    """Mana that is added in the window `by ?`, or with a wrong cause, may be the ability's."""
    return window.unclaimed.total_after("added mana", window.line) > 0


def is_undone(state: ManaState, window: Window) -> bool:
    """A mana ability that is taken back, with its source untapped again, adds nothing."""
    source = state.game.objects.get(window.item.source) if window.item.source else None
    is_untapped = source is not None and source.zone == r.BATTLEFIELD and not source.tapped
    return is_untapped and not add_lines(window) and window.paid(("tap source", window.item.source)) > 0


def add_lines(window: Window) -> list[r.Line[r.Add]]:
    return [line for line in window.effects if isinstance(line.statement, r.Add)]


@DECISION.window_rule(
    "add-matches-text",
    "mana ability",
    level="card",
    unless=[mana_is_waived, has_replacement, other_add_may_be_its_own, is_undone, production_could_differ],
)
def add_matches_text(state: ManaState, window: Window) -> Fault | None:
    effect, ability = window.ability.effect, window.item
    if not effect.outputs:
        return None
    lines = add_lines(window)
    added: dict[str, list[str]] = (
        {player: [] for player in state.game.player_names} if effect.adds_for == "each" else {}
    )
    for line in lines:
        player = line.statement.player
        if effect.adds_for == "you" and player != ability.controller:
            controller = wording.quoted(ability.controller)
            return Fault(f"{ability.id} adds mana for its controller, {controller}, and not for another", line.number)
        added.setdefault(player, []).extend(line.statement.mana)
    for mana in added.values() or [[]]:
        if not any(output.allows(mana) for output in effect.outputs):
            message = f"{ability.id} adds {wording.mana(mana)}, which its text does not allow"
            return OtherAbility(message, lines[-1].number) if mana else MissingLine(message)
    return None


def could_be_granted_ability(state: ManaState, window: Window) -> bool:
    """A writer may give a card's printed text for an ability that another card gave it."""
    if window.kind != "mana ability":
        return False
    only_taps_source = len(window.payments) == window.paid(("tap source", window.item.source)) == 1
    if only_taps_source and state.explanations.holds_marked_card("production"):
        return True
    return add_matches_text(state, window) is not None and production_could_differ(state, window)
