"""What each statement does to the state. A faulty statement is applied too, as far as it can be."""

from collections.abc import Callable
from typing import Any

from .. import limits
from ..syntax import statements as s
from ..syntax.statements import Line
from .game import Game, GameObject
from .keyframes import resynchronise

Change = Callable[[Game, Line[Any]], None]
ObjectChange = Callable[[Game, GameObject, Line[Any]], None]


def _of_live_subject(change: ObjectChange) -> Change:
    def apply(game: Game, line: Line[Any]) -> None:
        item = game.objects.get(line.statement.id)
        if item and item.live:
            change(game, item, line)

    return apply


def _create(game: Game, id: str, sort: str, owner: str, zone: str | None) -> GameObject:
    if id in game.objects:
        game.end(game.objects[id])
    item = game.objects[id] = GameObject(id, sort, owner)
    game.last_id = game.last_id + 1 if "h" in id else int(id[1:])
    game.place(item, zone)
    if zone == "stack" and sort != "token":
        game.stack[id] = item
    return item


def _inherit_choices(item: GameObject, original: GameObject, line: Line[Any]) -> None:
    limits.enforce_copied_choices(len(original.choices), line.number)
    item.choices, item.inherited_targets = list(original.choices), True


def _new_card(game: Game, line: Line[s.NewCard]) -> None:
    new = line.statement
    item = _create(game, new.id, new.sort, new.owner, new.zone)
    item.name, item.awaits_identity = new.name, new.sort == "hidden"
    item.name_is_unknown = new.name is None and not item.awaits_identity
    item.face, item.fused, item.tapped, item.types, item.pt = new.appearance
    game.set_position(item, new.position)
    if new.zone == "stack" and new.original in game.objects:
        _inherit_choices(item, game.objects[new.original], line)


def _new_ability(game: Game, line: Line[s.NewAbility]) -> None:
    id, kind, source, text, controller, on_stack = line.statement
    item = _create(game, id, "ability", controller, "stack" if on_stack else None)
    item.kind, item.source, item.text = kind, source, text


def _new_ability_copy(game: Game, line: Line[s.NewAbilityCopy]) -> None:
    new = line.statement
    item = _create(game, new.id, "ability", new.controller, "stack")
    if original := game.objects.get(new.original):
        item.kind, item.source, item.text = original.kind, original.source, original.text
        _inherit_choices(item, original, line)


def _new_effect(game: Game, line: Line[s.NewEffect]) -> None:
    new = line.statement
    item = _create(game, new.id, "effect", new.controller, None)
    item.source, item.text = new.source, new.text


def _new_emblem(game: Game, line: Line[s.NewEmblem]) -> None:
    new = line.statement
    _create(game, new.id, "emblem", new.owner, "command").text = new.text


def _move(game: Game, item: GameObject, line: Line[s.Move]) -> None:
    move = line.statement
    path = (move.origin, move.destination)
    second_face_up = item.face is not None and item.face == item.faces()[1]
    on_adventure = second_face_up and path == ("stack", "exile") and line.cause == ("rule", "resolve")
    item.resolved_in_step = game.steps if item.resolving and move.destination in ("graveyard", "exile") else None
    if move.origin == "library":
        game.library_of(item).take_out(item.id, from_top=move.reason in ("draw", "mill"))
    if move.origin == "battlefield" and item.own_name:
        (item.name, item.name_is_unknown), item.own_name = item.own_name, None
    if path != ("stack", "battlefield"):
        item.moves += 1
    game.remove(item)

    item.face, item.fused, item.tapped, item.types, item.pt = move.appearance
    item.link, item.adventure = game.link_to(move.link), item.controller if on_adventure else None
    item.counters, item.attached, item.goaded, item.companion, item.position = {}, None, (), False, None
    game.place(item, move.destination)
    if move.destination == "library":
        game.library_of(item).put_in(item.id, move.position)
    elif move.destination == "stack":
        game.stack[item.id] = item
        item.choices, item.cost, item.inherited_targets = [], None, False


def _target(game: Game, item: GameObject, line: Line[s.Target]) -> None:
    if item.inherited_targets:
        item.choices, item.inherited_targets = [choice for choice in item.choices if choice[0] != "target"], False
    item.choices.append(line.statement.choice)


def _reveal(game: Game, item: GameObject, line: Line[s.Reveal]) -> None:
    if item.zone == "outside sideboard" and game.turn == 0 and line.cause == ("id", item.id):
        item.companion = True
        game.place(item, item.zone)


def _transform(game: Game, item: GameObject, line: Line[s.Transform]) -> None:
    first, second = item.faces()
    item.face = second if item.face in (None, first) else None


def _goad(game: Game, item: GameObject, line: Line[s.Goad]) -> None:
    form, value = line.cause or (None, "")
    if form != "player" and value not in game.objects:
        return
    player = value if form == "player" else game.objects[value].controller
    if player not in item.goaded:
        item.goaded += (player,)


def _end_goad(game: Game, item: GameObject, line: Line[s.EndGoad]) -> None:
    item.goaded = tuple(player for player in item.goaded if player != line.statement.player)


def _become_copy(game: Game, item: GameObject, line: Line[s.BecomeCopy]) -> None:
    if original := game.objects.get(line.statement.original):
        item.own_name = item.own_name or (item.name, item.name_is_unknown)
        item.name, item.name_is_unknown = original.name, original.name_is_unknown


def _identify(game: Game, item: GameObject, line: Line[s.Identify]) -> None:
    item.name, item.awaits_identity = line.statement.name, False
    item.name_is_unknown = item.name is None


def _set(field: str, value: Callable[[Any], object]) -> ObjectChange:
    return lambda game, item, line: setattr(item, field, value(line.statement))


def _set_count(counters: dict[str, int], change: s.Counters | s.PlayerCounters) -> None:
    if change.new:
        counters[change.name] = change.new
    else:
        counters.pop(change.name, None)


def _add_mana(game: Game, line: Line[s.Add]) -> None:
    pool = game.players[line.statement.player].pool
    for letter in line.statement.mana:
        pool[letter] += 1


def _take_mana(game: Game, line: Line[s.Pay | s.LoseMana]) -> None:
    pool = game.players[line.statement.player].pool
    for letter in line.statement.mana:
        if pool[letter]:
            pool[letter] -= 1


def _shuffle(game: Game, line: Line[s.Shuffle]) -> None:
    library = game.players[line.statement.player].library
    library.forget_positions()
    for id in list(library.cards):
        game.end(game.objects[id])


def _section(game: Game, line: Line[Any]) -> None:
    game.sections += 1


def _step(game: Game, line: Line[Any]) -> None:
    game.steps += 1


def _turn(game: Game, line: Line[s.Turn]) -> None:
    _section(game, line)
    game.turn, game.may_skip_turns = line.statement.number, False


def _incomplete(game: Game, line: Line[s.Incomplete]) -> None:
    game.incomplete = game.may_skip_turns = True


_GAME_CHANGES: dict[type, Change] = {
    s.Deck: _section,
    s.Pregame: _section,
    s.Turn: _turn,
    s.Step: _step,
    s.Keyframe: resynchronise,
    s.Incomplete: _incomplete,
    s.Ending: lambda game, line: setattr(game, "ending", line),
    s.DayNight: lambda game, line: setattr(game, "day_night", line.statement.value),
    s.NewCard: _new_card,
    s.NewAbility: _new_ability,
    s.NewAbilityCopy: _new_ability_copy,
    s.NewEffect: _new_effect,
    s.NewEmblem: _new_emblem,
    s.Add: _add_mana,
    s.Pay: _take_mana,
    s.LoseMana: _take_mana,
    s.Life: lambda game, line: setattr(game.players[line.statement.player], "life", line.statement.new),
    s.Poison: lambda game, line: setattr(game.players[line.statement.player], "poison", line.statement.new),
    s.PlayerCounters: lambda game, line: _set_count(game.players[line.statement.player].counters, line.statement),
    s.Shuffle: _shuffle,
}

_OBJECT_CHANGES: dict[type, ObjectChange] = {
    s.Move: _move,
    s.Choose: lambda game, item, line: item.choices.append(line.statement.choice),
    s.Target: _target,
    s.CostChange: _set("cost", lambda change: change.new),
    s.Tap: lambda game, item, line: setattr(item, "tapped", True),
    s.Untap: lambda game, item, line: setattr(item, "tapped", False),
    s.Attach: _set("attached", lambda attach: attach.host),
    s.Control: _set("controller", lambda control: control.player),
    s.PtChange: _set("pt", lambda change: None if change.new == "none" else change.new),
    s.TypesChange: _set("types", lambda change: change.new),
    s.Resolve: _set("resolving", lambda _: True),
    s.Counters: lambda game, item, line: _set_count(item.counters, line.statement),
    s.Reveal: _reveal,
    s.Transform: _transform,
    s.Goad: _goad,
    s.EndGoad: _end_goad,
    s.BecomeCopy: _become_copy,
    s.Identify: _identify,
    s.Cease: lambda game, item, line: game.end(item),
}

CHANGES = _GAME_CHANGES | {kind: _of_live_subject(change) for kind, change in _OBJECT_CHANGES.items()}
