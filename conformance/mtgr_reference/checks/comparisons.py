"""Checks 6, 7 and 14: snapshots and keyframes agree with the replay."""

from collections.abc import Iterator

from .. import wording
from ..rules import NUMBERED, Finding
from ..state.game import Game
from ..state.keyframes import OBJECT_ENTRIES, object_entry, player_entry, stack_entry
from ..syntax import statements as s
from ..syntax.statements import Line


@NUMBERED.rule("priority-shows-stack", s.Priority, check=14, needs_full_record=True)
def priority_shows_stack(game: Game, line: Line[s.Priority]) -> Finding:
    snapshot = next((child for child in line.children if isinstance(child.statement, s.Snapshot)), None)
    if game.stack and not snapshot:
        return f"the stack has {next(reversed(game.stack))} on top, but this priority line has no stack snapshot"
    if snapshot and not game.stack:
        return snapshot.number, "there is a stack snapshot, but the stack is empty"
    return None


@NUMBERED.rule("snapshot-matches-stack", s.Snapshot, check=6, needs_full_record=True)
def snapshot_matches_stack(game: Game, line: Line[s.Snapshot]) -> Finding:
    entries = [child for child in line.children if isinstance(child.statement, s.StackEntry)]
    if len(entries) != len(game.stack):
        return f"the snapshot lists {len(entries)} objects, but the stack holds {len(game.stack)}"
    for entry, item in zip(entries, reversed(game.stack.values()), strict=True):
        if entry.statement.id != item.id:
            return f"line {entry.number} lists {entry.statement.id}, but that place on the stack holds {item.id}"
        if entry.statement != stack_entry(item):
            return f"{item.id} on line {entry.number}: {wording.difference(entry.statement, stack_entry(item))}"
    return None


@NUMBERED.rule("keyframe-matches-state", s.Keyframe, check=7, needs_full_record=True)
def keyframe_matches_state(game: Game, line: Line[s.Keyframe]) -> Finding:
    if not game.has_keyframe:
        return None
    return next(_game_differences(game, line), None) or next(_object_differences(game, line), None)


def _game_differences(game: Game, line: Line[s.Keyframe]) -> Iterator[str]:
    for id in game.stack:
        yield f"the stack must be empty at a keyframe, but it holds {id}"
    for name in game.pools_with_mana():
        yield f"at a keyframe, the pool of {wording.quoted(name)} still holds {wording.pool(game.players[name].pool)}"
    day_night = None
    for child in line.children:
        entry = child.statement
        if isinstance(entry, s.DayNight):
            day_night = entry.value
        elif isinstance(entry, s.PlayerEntry):
            if entry.player not in game.player_names:
                yield f"line {child.number} lists {wording.quoted(entry.player)}, who is not a player"
            elif entry != (replayed := player_entry(game, entry.player)):
                yield f"{wording.quoted(entry.player)} on line {child.number}: {wording.difference(entry, replayed)}"
    if day_night != game.day_night:
        yield f"day or night is {wording.value(day_night)} here, but {wording.value(game.day_night)} in the replay"


def _object_differences(game: Game, line: Line[s.Keyframe]) -> Iterator[str]:
    listed = [child for child in line.children if isinstance(child.statement, OBJECT_ENTRIES)]
    items = game.in_keyframes | game.companions
    if "library" in game.waived:
        listed = [child for child in listed if getattr(child.statement, "zone", None) != "library"]
        items = {id: item for id, item in items.items() if item.zone != "library"}
    if "effects" in game.waived:
        listed = [child for child in listed if not isinstance(child.statement, s.EffectEntry)]
        items = {id: item for id, item in items.items() if item.sort != "effect"}
    listed_ids, expected_ids = [child.statement.id for child in listed], sorted(sorted(items), key=len)
    if listed_ids != expected_ids:
        yield f"the keyframe {wording.id_mismatch(listed_ids, expected_ids)}"
        return
    for child in listed:
        if child.statement != (replayed := object_entry(game, items[child.statement.id])):
            yield f"{child.statement.id} on line {child.number}: {wording.difference(child.statement, replayed)}"
