"""Check 7: a keyframe agrees with the replayed state."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Any

from .. import record as r
from .. import wording
from ..exemptions import exemption
from ..rules import Fault
from ..state import GameObject, GameState
from ..state.entries import listed_player
from .differences import difference
from .registry import ENTRY_RULES, in_gap


def is_first_keyframe(state: GameState, *_: object) -> bool:
    """A game's first keyframe sets the state, and is not compared with it."""
    return not state.has_keyframe


@exemption
def keyframe_ignores_pools(state: GameState) -> bool:
    """Where `mana` is waived, a pool need not be empty at a keyframe."""
    return "mana" in state.waived


@exemption
def keyframe_ignores_libraries(state: GameState) -> bool:
    """Where `library` is waived, a keyframe's cards in libraries are not compared."""
    return "library" in state.waived


@exemption
def keyframe_ignores_effects(state: GameState) -> bool:
    """Where `effects` is waived, a keyframe's effects are not compared."""
    return "effects" in state.waived


@ENTRY_RULES.rule("keyframe-matches-state", r.Keyframe, check=7, unless=[in_gap, is_first_keyframe])
def keyframe_matches_state(state: GameState, line: r.Line[r.Keyframe], entries: Sequence[r.Line[Any]]) -> Fault | None:
    return next(filter(None, chain(_game_differences(state, entries), _object_differences(state, entries))), None)


def _game_differences(state: GameState, entries: Sequence[r.Line[Any]]) -> Iterator[Fault | None]:
    for id in state.stack:
        yield Fault(f"the stack must be empty at a keyframe, but it holds {id}")
    for name in state.players_with_mana():
        if not keyframe_ignores_pools(state):
            pool = wording.pool(state.players[name].pool)
            yield Fault(f"at a keyframe, the pool of {wording.quoted(name)} still holds {pool}")
    day_night = None
    for line in entries:
        if isinstance(line.statement, (r.Day, r.Night)):
            day_night = "day" if isinstance(line.statement, r.Day) else "night"
        elif isinstance(line.statement, r.KeyframePlayer):
            yield _player_difference(state, line)
    if day_night != state.day_night:
        written, replayed = wording.value(day_night), wording.value(state.day_night)
        yield Fault(f"day or night is {written} here, but {replayed} in the replay")


def _player_difference(state: GameState, line: r.Line[r.KeyframePlayer]) -> Fault | None:
    entry = line.statement
    if entry.player not in state.player_names:
        return Fault(f"line {line.number} lists {wording.quoted(entry.player)}, who is not a player")
    player = state.players[entry.player]
    return difference(
        line,
        wording.quoted(entry.player),
        life=(entry.life, player.life),
        poison=(entry.poison, player.poison),
        library=(entry.library, player.library.size),
        counters=(_listed_counts(entry.counters), player.counters),
    )


def _listed_counts(counters: Sequence[r.CounterCount]) -> dict[str, int] | str:
    counts = {counter.kind: counter.count for counter in counters}
    return counts if len(counts) == len(counters) else "a list with one counter twice"


def _object_differences(state: GameState, entries: Sequence[r.Line[Any]]) -> Iterator[Fault | None]:
    ignores_libraries, ignores_effects = keyframe_ignores_libraries(state), keyframe_ignores_effects(state)

    def is_ignored(zone: r.Zone | None, is_effect: bool) -> bool:
        return (ignores_effects and is_effect) or (ignores_libraries and zone == r.LIBRARY)

    listed = [
        line
        for line in entries
        if (isinstance(line.statement, r.KeyframeObject) and not is_ignored(line.statement.zone, False))
        or (isinstance(line.statement, r.KeyframeEffect) and not is_ignored(None, True))
    ]
    ids: list[r.Id] = [line.statement.id for line in listed]
    for id in ids:
        item = state.in_game.get(id) or state.companions.get(id)
        if not item or is_ignored(item.zone, item.sort == "effect"):
            yield Fault(f"the keyframe should not list {id}")
    listed_ids, live = set(ids), chain(state.in_game.values(), state.companions.values())
    unlisted = (item for item in live if item.id not in listed_ids and not is_ignored(item.zone, item.sort == "effect"))
    if lacking := [item.id for item in islice(unlisted, 20)]:
        yield Fault(f"the keyframe lacks {wording.value(lacking)}")
    if any((len(before), before) >= (len(id), id) for before, id in pairwise(ids)):
        yield Fault("the keyframe must list each object once, in increasing order of ID")
    for line in listed:
        item = state.objects[line.statement.id]
        if isinstance(line.statement, r.KeyframeEffect) != (item.sort == "effect"):
            yield Fault(f"{item.id} on line {line.number}: it is another kind of object in the replay")
        yield _effect_difference(line, item) if item.sort == "effect" else _object_difference(state, line, item)


def _effect_difference(line: r.Line[r.KeyframeEffect], item: GameObject) -> Fault | None:
    entry = line.statement
    return difference(
        line,
        item.id,
        source=(entry.of.id, item.source),
        text=(entry.text, item.text),
        controller=(entry.controller, item.controller),
    )


def _object_difference(state: GameState, line: r.Line[r.KeyframeObject], item: GameObject) -> Fault | None:
    entry = line.statement
    return difference(
        line,
        item.id,
        name=(entry.object.name, item.name),
        zone=(entry.zone, item.zone),
        player=(entry.player, listed_player(item)),
        face=(entry.face, item.face),
        types=(entry.types, item.types),
        pt=(entry.pt, item.pt),
        tapped=(entry.tapped, item.tapped),
        attached=(entry.attached, item.attached),
        link=(entry.with_, item.linked_id()),
        adventure=(entry.adventure, item.adventure),
        companion=(entry.companion, item.companion),
        goaded=(entry.goaded, tuple(item.goaded)),
        counters=(_listed_counts(entry.counters), item.counters),
        position=(entry.position, state.position_of(item)),
        emblem=(entry.emblem, item.text),
    )
