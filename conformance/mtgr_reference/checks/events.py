"""Checks 8 to 13, 18 and 19: an event is possible in the state before it."""

from .. import record as r
from .. import wording
from ..rules import Fault
from ..state import GameState
from ..state.library import TOP
from .registry import LINE_RULES, in_gap, library_is_waived, mana_is_waived

rule = LINE_RULES.rule

# Check 8


def is_countered_below_top(state: GameState, line: r.Line[r.ObjectEvent]) -> bool:
    """Any object on the stack may be countered."""
    return isinstance(line.statement, r.Countered) and line.statement.object.id in state.stack


@rule("resolves-from-top", r.Resolve, r.Fizzle, r.Countered, check=8, unless=[in_gap, is_countered_below_top])
def resolves_from_top(state: GameState, line: r.Line[r.ObjectEvent]) -> Fault | None:
    id = line.statement.object.id
    if id not in state.stack:
        return Fault(f"{id} is not on the stack")
    top = next(reversed(state.stack))
    return None if id == top else Fault(f"{id} is not on top of the stack; {top} is")


# Check 9


@rule("moves-from-current-zone", r.Play, r.Cast, r.Move, check=9, unless=[in_gap])
def moves_from_current_zone(state: GameState, line: r.Line[r.ZoneChange]) -> Fault | None:
    item, origin = state.objects.get(line.statement.object.id), line.statement.from_
    if item and item.zone != origin:
        return Fault(f"{item.id} leaves {wording.value(origin)}, but its zone is {wording.value(item.zone)}")
    return None


# Check 10

PlayerChange = r.Life | r.Poison | r.PlayerCounters
ObjectChange = r.Counters | r.Pt | r.Types


@rule("old-values-match", r.Life, r.Poison, r.PlayerCounters, check=10, unless=[in_gap])
def old_player_values_match(state: GameState, line: r.Line[PlayerChange]) -> Fault | None:
    change = line.statement
    player = state.players[change.player]
    if isinstance(change, r.PlayerCounters):
        current = player.counters.get(change.kind, 0)
    else:
        current = player.life if isinstance(change, r.Life) else player.poison
    if change.old != current and change.player in state.player_names:
        return Fault(f"the old value is {change.old}, but {wording.quoted(change.player)} has {current}")
    return None


def old_pt_is_unknown(state: GameState, line: r.Line[ObjectChange]) -> bool:
    """An old pt of ? agrees with any."""
    return isinstance(line.statement, r.Pt) and line.statement.old == "?"


def old_types_are_unknown(state: GameState, line: r.Line[ObjectChange]) -> bool:
    """Old types of ? agree with any."""
    return isinstance(line.statement, r.Types) and line.statement.old == "?"


def current_types_are_unknown(state: GameState, line: r.Line[ObjectChange]) -> bool:
    """Any old types agree with current types of ?."""
    return isinstance(line.statement, r.Types) and state.objects[line.statement.object.id].types == "?"


@rule(
    "old-values-match",
    r.Counters,
    r.Pt,
    r.Types,
    check=10,
    unless=[in_gap, old_pt_is_unknown, old_types_are_unknown, current_types_are_unknown],
)
def old_object_values_match(state: GameState, line: r.Line[ObjectChange]) -> Fault | None:
    change = line.statement
    item = state.objects.get(change.object.id)
    if not item:
        return None
    current: object
    if isinstance(change, r.Counters):
        current = item.counters.get(change.kind, 0)
    else:
        current = (item.pt or "none") if isinstance(change, r.Pt) else item.types
    if change.old != current:
        return Fault(f"the old value is {wording.value(change.old)}, but {item.id} has {wording.value(current)}")
    return None


@rule("cost-chain", r.Cost, check=10, unless=[in_gap])
def cost_chain(state: GameState, line: r.Line[r.Cost]) -> Fault | None:
    item, old = state.objects.get(line.statement.object.id), line.statement.old
    if item and item.cost and item.cost != old:
        return Fault(
            f"the old cost is {wording.mana(old)}, but the previous cost line left it at {wording.mana(item.cost)}"
        )
    return None


# Check 11


@rule("pool-holds-mana", r.Pay, r.LoseMana, check=11, unless=[in_gap, mana_is_waived])
def pool_holds_mana(state: GameState, line: r.Line[r.Pay | r.LoseMana]) -> Fault | None:
    player, mana = line.statement.player, line.statement.mana
    pool = state.players[player].pool
    if player in state.player_names and any(mana.count(symbol) > pool[symbol] for symbol in set(mana)):
        verb = "pays" if isinstance(line.statement, r.Pay) else "loses"
        return Fault(f"{wording.quoted(player)} {verb} {wording.mana(mana)}, but the pool holds {wording.pool(pool)}")
    return None


@rule("pool-empty-at-step", r.Step, check=11, unless=[in_gap, mana_is_waived])
def pool_empty_at_step(state: GameState, line: r.Line[r.Step]) -> Fault | None:
    for name in state.players_with_mana():
        pool = wording.pool(state.players[name].pool)
        return Fault(
            f"a step begins, but the pool of {wording.quoted(name)} still holds {pool}; unspent mana needs a lose-mana "
            "line, and mana that lasts is written as lost, then added again as the new step begins"
        )
    return None


# Check 12


@rule("tap-state", r.Tap, r.Untap, check=12, unless=[in_gap])
def tap_state(state: GameState, line: r.Line[r.Tap | r.Untap]) -> Fault | None:
    item = state.objects.get(line.statement.object.id)
    if item and item.tapped == isinstance(line.statement, r.Tap):
        return Fault(f"{item.id} is already {'tapped' if item.tapped else 'untapped'}")
    return None


# Check 13


@rule("draws-take-top-card", r.Move, check=13, unless=[in_gap, library_is_waived])
def draws_take_top_card(state: GameState, line: r.Line[r.Move]) -> Fault | None:
    move = line.statement
    item = state.objects.get(move.object.id)
    if item and move.as_ in ("draw", "mill") and move.from_ == r.LIBRARY:
        on_top = [id for id, position in state.library_of(item).positions.items() if position == TOP]
        if on_top and item.id not in on_top:
            return Fault(f"the {move.as_} takes {item.id}, but the top card of that library is {on_top[0]}")
    return None


# Check 18

Arrival = r.NewWithEntering | r.Play | r.Move | r.KeyframeObject


def _types_and_pt(arrival: Arrival) -> r.Entering | r.KeyframeObject:
    return arrival if isinstance(arrival, r.KeyframeObject) else arrival.entering


def types_are_unknown(state: GameState, line: r.Line[Arrival]) -> bool:
    """An object with types of ? may have a pt."""
    return _types_and_pt(line.statement).types == "?"


@rule(
    "battlefield-types",
    r.NewCard,
    r.NewToken,
    r.NewCopy,
    r.Play,
    r.Move,
    r.KeyframeObject,
    check=18,
    unless=[types_are_unknown],
)
def battlefield_types(state: GameState, line: r.Line[Arrival]) -> Fault | None:
    arrival = line.statement
    id, zone = (arrival.object.id, arrival.to) if isinstance(arrival, r.ObjectEvent) else (arrival.id, arrival.zone)
    if zone.name != "battlefield":
        return None
    shown = _types_and_pt(arrival)
    if shown.types is None:
        return Fault(f"{id} is on the battlefield with no types")
    if "creature" in shown.types:
        return Fault(f"{id} is a creature with no pt") if shown.pt is None else None
    return None if shown.pt is None else Fault(f"{id} has a pt but is not a creature")


# Check 19


@rule("library-depth", r.Move, check=19, unless=[in_gap])
def library_depth(state: GameState, line: r.Line[r.Move]) -> Fault | None:
    move = line.statement
    item = state.objects.get(move.object.id)
    if item and move.nth and move.to == r.LIBRARY:
        others = state.library_of(item).size - (1 if move.from_ == r.LIBRARY else 0)
        if others < move.nth:
            return Fault(f"{item.id} goes to top {move.nth}, but that library holds {others} other cards")
    return None
