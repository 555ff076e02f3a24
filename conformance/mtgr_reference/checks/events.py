"""Checks 8 to 13, 18 and 19: an event is possible in the state before it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .. import wording
from ..rules import NUMBERED, Finding
from ..state.game import Game, GameObject
from ..syntax import statements as s
from ..syntax.statements import Line

_replay_rule = partial(NUMBERED.rule, needs_full_record=True)


@_replay_rule("resolves-from-top", s.Resolve, s.Fizzle, s.Countered, check=8)
def resolves_from_top(game: Game, line: Line[s.Resolve | s.Fizzle | s.Countered]) -> Finding:
    id = line.statement.id
    if id not in game.stack:
        return f"{id} is not on the stack"
    top = next(reversed(game.stack))
    if id != top and not isinstance(line.statement, s.Countered):
        return f"{id} is not on top of the stack; {top} is"
    return None


@_replay_rule("moves-from-current-zone", s.Move, check=9)
def moves_from_current_zone(game: Game, line: Line[s.Move]) -> Finding:
    item = game.objects.get(line.statement.id)
    if item and item.zone != line.statement.origin:
        return f"{item.id} leaves {wording.clipped(line.statement.origin)}, but its zone is {wording.value(item.zone)}"
    return None


@_replay_rule("old-values-match", s.Life, s.Poison, s.PlayerCounters, check=10)
def old_player_values_match(game: Game, line: Line[s.Life | s.Poison | s.PlayerCounters]) -> Finding:
    change = line.statement
    player = game.players[change.player]
    if isinstance(change, s.PlayerCounters):
        current = player.counters.get(change.name, 0)
    else:
        current = player.life if isinstance(change, s.Life) else player.poison
    if change.old != current and change.player in game.player_names:
        return f"the old value is {change.old}, but {wording.quoted(change.player)} has {current}"
    return None


# Each gives the value that the line should start from; an unknown one agrees with anything.
_CURRENT: dict[type, Callable[[GameObject, Any], object]] = {
    s.Counters: lambda item, change: item.counters.get(change.name, 0),
    s.PtChange: lambda item, change: item.pt or "none",
    s.TypesChange: lambda item, change: change.old if item.types == "?" else item.types,
}


@_replay_rule("old-values-match", *_CURRENT, check=10)
def old_object_values_match(game: Game, line: Line[s.Counters | s.PtChange | s.TypesChange]) -> Finding:
    change = line.statement
    if item := game.objects.get(change.id):
        current = _CURRENT[type(change)](item, change)
        if change.old not in (current, "?"):
            return f"the old value is {change.old}, but {item.id} has {wording.value(current)}"
    return None


@_replay_rule("cost-chain", s.CostChange, check=10)
def cost_chain(game: Game, line: Line[s.CostChange]) -> Finding:
    item = game.objects.get(line.statement.id)
    if item and item.cost not in (None, line.statement.old):
        return f"the old cost is {line.statement.old}, but the previous cost line left it at {item.cost}"
    return None


@_replay_rule("pool-holds-mana", s.Pay, s.LoseMana, check=11)
def pool_holds_mana(game: Game, line: Line[s.Pay | s.LoseMana]) -> Finding:
    player, mana = line.statement
    if "mana" in game.waived or player not in game.player_names:
        return None
    pool = game.players[player].pool
    if [letter for letter in set(mana) if mana.count(letter) > pool[letter]]:
        return (
            f"{wording.quoted(player)} {'pays' if isinstance(line.statement, s.Pay) else 'loses'} "
            f"{wording.mana(mana)}, but the pool holds {wording.pool(pool)}"
        )
    return None


@_replay_rule("pool-empty-at-step", s.Step, check=11)
def pool_empty_at_step(game: Game, line: Line[s.Step]) -> Finding:
    for name in game.pools_with_mana():
        return (
            f"a step begins, but the pool of {wording.quoted(name)} still holds "
            f"{wording.pool(game.players[name].pool)}; unspent mana needs a lose-mana line"
        )
    return None


@_replay_rule("tap-state", s.Tap, s.Untap, check=12)
def tap_state(game: Game, line: Line[s.Tap | s.Untap]) -> Finding:
    item = game.objects.get(line.statement.id)
    if item and item.tapped == isinstance(line.statement, s.Tap):
        return f"{item.id} is already {'tapped' if item.tapped else 'untapped'}"
    return None


@_replay_rule("draws-take-top-card", s.Move, check=13)
def draws_take_top_card(game: Game, line: Line[s.Move]) -> Finding:
    move = line.statement
    item = game.objects.get(move.id)
    if item and move.reason in ("draw", "mill") and move.origin == "library" and "library" not in game.waived:
        top = game.library_of(item).ends["top"]
        for id in top.cards_within(1):
            if top.position_of(id) == 1 != top.position_of(item.id):
                return f"the {move.reason} takes {item.id}, but the top card of that library is {id}"
    return None


@NUMBERED.rule("battlefield-types", s.NewCard, s.Move, s.ObjectEntry, check=18)
def battlefield_types(game: Game, line: Line[s.NewCard | s.Move | s.ObjectEntry]) -> Finding:
    said = line.statement
    zone = said.destination if isinstance(said, s.Move) else said.zone
    if zone != "battlefield" or (isinstance(said, s.NewCard) and said.sort == "hidden"):
        return None
    shown = said if isinstance(said, s.ObjectEntry) else said.appearance
    if shown.types is None:
        return f"{said.id} is on the battlefield with no types"
    if shown.types != "?" and ("creature" in shown.types) == (shown.pt is None):
        return f"{said.id} {'is a creature with no pt' if shown.pt is None else 'has a pt but is not a creature'}"
    return None


@_replay_rule("library-depth", s.Move, check=19)
def library_depth(game: Game, line: Line[s.Move]) -> Finding:
    move = line.statement
    item = game.objects.get(move.id)
    if item and move.destination == "library" and move.position and (depth := move.position[1] or 1) > 1:
        others = game.library_of(item).size - (move.origin == "library")
        if others < depth:
            return f"{item.id} goes to top {depth}, but that library holds {others} other cards"
    return None
