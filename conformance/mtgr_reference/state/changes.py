"""What each statement does to the state. A faulty statement is applied too, as far as it can be.

The others change nothing. So a `resolve`, `damage` or step line is followed by a `move`, `life` or `lose-mana` line.
"""

from collections.abc import Callable
from typing import Any

from .. import limits
from .. import record as r
from .game import GameObject, GameState, Sort, without_name

Change = Callable[[GameState, r.Line[Any]], None]
ObjectChange = Callable[[GameState, GameObject, r.Line[Any]], None]

CHANGES: dict[type[r.Statement], Change] = {}


def _on(*statements: type[r.Statement]) -> Callable[[Change], Change]:
    def register(change: Change) -> Change:
        CHANGES.update(dict.fromkeys(statements, change))
        return change

    return register


def _on_object(*statements: type[r.ObjectEvent]) -> Callable[[ObjectChange], Change]:
    """The change is made only to an object that exists and has not ended."""

    def register(change: ObjectChange) -> Change:
        @_on(*statements)
        def change_subject(state: GameState, line: r.Line[r.ObjectEvent]) -> None:
            item = state.objects.get(line.statement.object.id)
            if item and not item.ended:
                change(state, item, line)

        return change_subject

    return register


# The course of the game


@_on(r.Deck, r.Pregame)
def _section(state: GameState, line: r.Line[Any]) -> None:
    state.sections += 1


@_on(r.Turn)
def _turn(state: GameState, line: r.Line[r.Turn]) -> None:
    state.sections += 1
    state.turn, state.active_player, state.step = line.statement.number, line.statement.player, None
    state.had_gap_this_turn = False


@_on(r.Step)
def _step(state: GameState, line: r.Line[r.Step]) -> None:
    state.step = line.statement.step


@_on(r.Incomplete)
def _incomplete(state: GameState, line: r.Line[r.Incomplete]) -> None:
    state.in_gap = state.had_gap_this_turn = True


@_on(r.Concede, r.Lose, r.Win, r.GameDraw)
def _ending(state: GameState, line: r.Line[r.Ending]) -> None:
    state.ending = line


@_on(r.Day, r.Night)
def _day_night(state: GameState, line: r.Line[r.Day | r.Night]) -> None:
    state.day_night = "day" if isinstance(line.statement, r.Day) else "night"


# New objects


def _create(state: GameState, id: r.Id, sort: Sort, owner: str, zone: r.Zone | None) -> GameObject:
    if id in state.objects:
        state.end(state.objects[id])
    item = state.objects[id] = GameObject(id, sort, owner, controller=owner)
    state.last_id = state.last_id + 1 if "h" in id else int(id[1:])
    state.place(item, zone)
    if zone and zone.name == "stack" and sort != "token":
        state.stack[id] = item
    return item


def _create_named(state: GameState, new: r.NewWithEntering, sort: Sort) -> GameObject:
    item = _create(state, new.id, sort, new.owner, new.zone)
    item.name, item.name_is_unknown = new.name, new.name is None
    _enter(item, new.entering)
    return item


def _enter(item: GameObject, entering: r.Entering) -> None:
    item.face, item.tapped, item.types, item.pt = entering.face, entering.tapped, entering.types, entering.pt


def _inherit_choices(item: GameObject, original: GameObject, line: int) -> None:
    limits.enforce(len(original.choices), limits.MAX_COPIED_CHOICES, line, "the number of choices that a copy inherits")
    item.choices, item.has_inherited_targets = list(original.choices), True


@_on(r.NewCard)
def _new_card(state: GameState, line: r.Line[r.NewCard]) -> None:
    state.set_position(_create_named(state, line.statement, "card"), line.statement.position, line.number)


@_on(r.NewHidden)
def _new_hidden(state: GameState, line: r.Line[r.NewHidden]) -> None:
    new = line.statement
    item = _create(state, new.id, "hidden", new.owner, new.zone)
    item.awaits_identity = True
    state.set_position(item, new.position, line.number)


@_on(r.NewToken)
def _new_token(state: GameState, line: r.Line[r.NewToken]) -> None:
    _create_named(state, line.statement, "token")


@_on(r.NewCopy)
def _new_copy(state: GameState, line: r.Line[r.NewCopy]) -> None:
    item = _create_named(state, line.statement, "copy")
    if item.zone == r.STACK and (original := state.objects.get(line.statement.of.id)):
        _inherit_choices(item, original, line.number)


@_on(r.NewAbility)
def _new_ability(state: GameState, line: r.Line[r.NewAbility]) -> None:
    new = line.statement
    item = _create(state, new.id, "ability", new.controller, r.STACK if new.in_stack else None)
    item.kind, item.source, item.text = new.kind, new.of.id, new.text


@_on(r.NewAbilityCopy)
def _new_ability_copy(state: GameState, line: r.Line[r.NewAbilityCopy]) -> None:
    new = line.statement
    item = _create(state, new.id, "ability", new.controller, r.STACK)
    if original := state.objects.get(new.of):
        item.kind, item.source, item.text = original.kind, original.source, original.text
        _inherit_choices(item, original, line.number)


@_on(r.NewEffect)
def _new_effect(state: GameState, line: r.Line[r.NewEffect]) -> None:
    new = line.statement
    item = _create(state, new.id, "effect", new.controller, None)
    item.source, item.text = new.of.id, new.text


@_on(r.NewEmblem)
def _new_emblem(state: GameState, line: r.Line[r.NewEmblem]) -> None:
    new = line.statement
    _create(state, new.id, "emblem", new.owner, r.COMMAND).text = new.text


# Moves


@_on_object(r.Play, r.Cast, r.Move)
def _change_zone(state: GameState, item: GameObject, line: r.Line[r.ZoneChange]) -> None:
    """The object keeps its ID and controller. It takes what the line says, and loses all else."""
    change = line.statement
    move = change if isinstance(change, r.Move) else None
    path = origin, destination = change.from_.name, change.to.name
    has_second_face_up = item.face is not None and item.face == item.faces()[1]
    goes_on_adventure = has_second_face_up and path == ("stack", "exile") and line.cause == r.RuleCause("resolve")

    if origin == "library":
        state.library_of(item).take_out(item.id, from_top=move is not None and move.as_ in ("draw", "mill"))
    if origin == "battlefield" and item.own_name:
        (item.name, item.name_is_unknown), item.own_name = item.own_name, None
    if path != ("stack", "battlefield"):
        item.moves += 1
    state.remove(item)

    _enter(item, change.entering)
    item.fused = isinstance(change, r.Cast) and change.fused
    item.link = state.link_to(move.with_) if move else None
    item.adventure = item.controller if goes_on_adventure else None
    item.counters, item.attached, item.goaded, item.companion, item.position = {}, None, {}, False, None
    state.place(item, change.to)
    if destination == "stack":
        state.stack[item.id] = item
        item.choices, item.cost, item.has_inherited_targets = [], None, False
    elif move and destination == "library":
        state.library_of(item).put_in(move.position, move.nth or 1)
        if move.position and not move.random:
            state.set_position(item, r.Position(move.position, move.nth or 1), line.number)


@_on_object(r.Cease, r.Untracked)
def _end(state: GameState, item: GameObject, line: r.Line[r.Cease | r.Untracked]) -> None:
    state.end(item)


@_on(r.Shuffle)
def _shuffle(state: GameState, line: r.Line[r.Shuffle]) -> None:
    library = state.players[line.statement.player].library
    shuffled, library.cards = library.cards, set()
    for id in shuffled:
        state.end(state.objects[id])


# Spells and abilities


@_on_object(r.Choose)
def _choose(state: GameState, item: GameObject, line: r.Line[r.Choose]) -> None:
    item.choices.append(without_name(line.statement.choice))


@_on_object(r.Target)
def _target(state: GameState, item: GameObject, line: r.Line[r.Target]) -> None:
    if item.has_inherited_targets:
        item.choices = [choice for choice in item.choices if not isinstance(choice, r.TargetChoice)]
        item.has_inherited_targets = False
    item.choices.append(without_name(r.TargetChoice(line.statement.target, line.statement.amount)))


@_on_object(r.Cost)
def _cost(state: GameState, item: GameObject, line: r.Line[r.Cost]) -> None:
    item.cost = line.statement.new


@_on_object(r.Resolve)
def _resolve(state: GameState, item: GameObject, line: r.Line[r.Resolve]) -> None:
    item.resolving = True


# Other changes to an object


@_on_object(r.Tap, r.Untap)
def _tap(state: GameState, item: GameObject, line: r.Line[r.Tap | r.Untap]) -> None:
    item.tapped = isinstance(line.statement, r.Tap)


@_on_object(r.Attach, r.Unattach)
def _attach(state: GameState, item: GameObject, line: r.Line[r.Attach | r.Unattach]) -> None:
    item.attached = line.statement.to.id if isinstance(line.statement, r.Attach) else None


@_on_object(r.Control)
def _control(state: GameState, item: GameObject, line: r.Line[r.Control]) -> None:
    item.controller = line.statement.player


@_on_object(r.Pt)
def _pt(state: GameState, item: GameObject, line: r.Line[r.Pt]) -> None:
    item.pt = None if line.statement.new == "none" else line.statement.new


@_on_object(r.Types)
def _types(state: GameState, item: GameObject, line: r.Line[r.Types]) -> None:
    item.types = line.statement.new


@_on_object(r.Counters)
def _counters(state: GameState, item: GameObject, line: r.Line[r.Counters]) -> None:
    _set_count(item.counters, line.statement)


def _set_count(counters: dict[str, int], change: r.Counters | r.PlayerCounters) -> None:
    if change.new:
        counters[change.kind] = change.new
    else:
        counters.pop(change.kind, None)


@_on_object(r.Reveal)
def _reveal(state: GameState, item: GameObject, line: r.Line[r.Reveal]) -> None:
    if item.zone == r.Zone("outside", "sideboard") and state.turn == 0 and line.cause == r.ObjectCause(item.id):
        item.companion = True
        state.place(item, item.zone)


@_on_object(r.Transform)
def _transform(state: GameState, item: GameObject, line: r.Line[r.Transform]) -> None:
    first, second = item.faces()
    item.face = second if item.face in (None, first) else None


@_on_object(r.Goad)
def _goad(state: GameState, item: GameObject, line: r.Line[r.Goad]) -> None:
    match line.cause:
        case r.PlayerCause(player):
            item.goaded[player] = None
        case r.ObjectCause(id) | r.CostCause(id) if id in state.objects:
            item.goaded[state.objects[id].controller] = None


@_on_object(r.EndGoad)
def _end_goad(state: GameState, item: GameObject, line: r.Line[r.EndGoad]) -> None:
    item.goaded.pop(line.statement.player, None)


@_on_object(r.BecomeCopy)
def _become_copy(state: GameState, item: GameObject, line: r.Line[r.BecomeCopy]) -> None:
    if original := state.objects.get(line.statement.of.id):
        item.own_name = item.own_name or (item.name, item.name_is_unknown)
        item.name, item.name_is_unknown = original.name, original.name_is_unknown


@_on_object(r.Identify)
def _identify(state: GameState, item: GameObject, line: r.Line[r.Identify]) -> None:
    item.name, item.name_is_unknown, item.awaits_identity = line.statement.name, line.statement.name is None, False


# Changes to a player


@_on(r.Add)
def _add_mana(state: GameState, line: r.Line[r.Add]) -> None:
    pool = state.players[line.statement.player].pool
    for symbol in line.statement.mana:
        pool[symbol] += 1


@_on(r.Pay, r.LoseMana)
def _take_mana(state: GameState, line: r.Line[r.Pay | r.LoseMana]) -> None:
    pool = state.players[line.statement.player].pool
    for symbol in line.statement.mana:
        if pool[symbol]:
            pool[symbol] -= 1


@_on(r.Life)
def _life(state: GameState, line: r.Line[r.Life]) -> None:
    state.players[line.statement.player].life = line.statement.new


@_on(r.Poison)
def _poison(state: GameState, line: r.Line[r.Poison]) -> None:
    state.players[line.statement.player].poison = line.statement.new


@_on(r.PlayerCounters)
def _player_counters(state: GameState, line: r.Line[r.PlayerCounters]) -> None:
    _set_count(state.players[line.statement.player].counters, line.statement)
