"""Right or wrong, a keyframe becomes the state."""

from collections.abc import Iterable
from typing import Any

from .. import record as r
from .game import MANA_TYPES, GameObject, GameState


def resynchronise(state: GameState, entries: Iterable[r.Line[Any]]) -> None:
    for stacked in state.stack.values():
        stacked.zone, stacked.resolving = None, False
    state.stack.clear()
    for name in state.player_names:
        state.players[name].pool = dict.fromkeys(MANA_TYPES, 0)
        state.players[name].library.positions.clear()
    state.day_night, state.in_gap, state.has_keyframe = None, False, True
    unlisted, state.in_game = state.in_game, {}
    for line in entries:
        entry = line.statement
        if isinstance(entry, (r.KeyframeObject, r.KeyframeEffect)) and (item := state.objects.get(entry.id)):
            unlisted.pop(item.id, None)
            state.remove(item)
            item.ended = False
            if isinstance(entry, r.KeyframeObject):
                _take_object(state, item, entry, line.number)
            else:
                item.source, item.text, item.controller, item.position = entry.of.id, entry.text, entry.controller, None
                state.place(item, None)
        elif isinstance(entry, r.KeyframePlayer):
            player = state.players[entry.player]
            player.life, player.poison, player.library.size = entry.life, entry.poison, entry.library
            player.counters = _counts(entry.counters)
        elif isinstance(entry, (r.Day, r.Night)):
            state.day_night = "day" if isinstance(entry, r.Day) else "night"
    for item in unlisted.values():
        state.end(item)


def _take_object(state: GameState, item: GameObject, entry: r.KeyframeObject, line: int) -> None:
    item.face, item.types, item.pt, item.tapped = entry.face, entry.types, entry.pt, entry.tapped
    item.attached, item.link, item.adventure = entry.attached, state.link_to(entry.with_), entry.adventure
    item.companion, item.goaded, item.counters = entry.companion, dict.fromkeys(entry.goaded), _counts(entry.counters)
    if item.sort == "emblem":
        item.text = entry.emblem
    if entry.zone.name == "battlefield" and entry.player is not None:
        item.controller = entry.player
    state.place(item, entry.zone)
    state.set_position(item, entry.position, line)


def _counts(counters: Iterable[r.CounterCount]) -> dict[str, int]:
    return {counter.kind: counter.count for counter in counters if counter.count}
