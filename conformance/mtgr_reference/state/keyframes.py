"""The state as a keyframe or a snapshot would show it, and the state that a keyframe sets."""

from typing import Any

from ..syntax import statements as s
from .game import Game, GameObject

OBJECT_ENTRIES = (s.ObjectEntry, s.EffectEntry)
_OWNED_ZONES = ("library", "hand", "graveyard", "outside")


def player_entry(game: Game, name: str) -> s.PlayerEntry:
    player = game.players[name]
    return s.PlayerEntry(name, player.life, player.poison, player.library.size, tuple(sorted(player.counters.items())))


def object_entry(game: Game, item: GameObject) -> tuple[Any, ...]:
    """The fields of an ObjectEntry or an EffectEntry."""
    if item.sort == "effect":
        return (item.id, item.source, item.text, item.controller)
    player = None
    if item.zone == "battlefield" or item.sort == "emblem":
        player = item.controller
    elif item.zone and item.zone.startswith(_OWNED_ZONES):
        player = item.owner
    return (
        item.id,
        item.name,
        item.zone,
        player,
        item.face,
        item.types,
        item.pt,
        item.tapped,
        item.attached,
        item.link and item.linked_id(),
        item.adventure,
        item.companion,
        item.goaded,
        tuple(sorted(item.counters.items())) if item.counters else (),
        game.position_of(item),
        item.text,
    )


def stack_entry(item: GameObject) -> s.StackEntry:
    return s.StackEntry(
        item.id,
        item.name,
        item.face,
        item.fused,
        item.kind,
        item.source,
        item.text,
        item.controller,
        tuple(item.choices),
    )


def resynchronise(game: Game, line: s.Line[s.Keyframe]) -> None:
    for stacked in game.stack.values():
        stacked.zone, stacked.resolving = None, False
    game.stack.clear()
    for name in game.player_names:
        game.players[name].empty_pool()
        game.players[name].library.forget_positions()
    unlisted = dict(game.in_keyframes)
    game.day_night, game.incomplete, game.has_keyframe = None, False, True
    for child in line.children:
        entry = child.statement
        if isinstance(entry, OBJECT_ENTRIES):
            if item := unlisted.pop(entry.id, None) or game.objects.get(entry.id):
                _take_values(game, item, entry)
        elif isinstance(entry, s.PlayerEntry):
            player = game.players[entry.player]
            player.life, player.poison, player.library.size = entry.life, entry.poison, entry.library
            player.counters = _without_zeros(entry.counters)
        elif isinstance(entry, s.DayNight):
            game.day_night = entry.value
    for item in unlisted.values():
        game.end(item)


def _take_values(game: Game, item: GameObject, entry: s.ObjectEntry | s.EffectEntry) -> None:
    if isinstance(entry, s.EffectEntry):
        zone, position = None, None
        _, item.source, item.text, item.controller = entry
    else:
        (_, _, zone, player, item.face, item.types, item.pt, item.tapped, item.attached, link, item.adventure,
         item.companion, item.goaded, counters, position, emblem) = entry  # fmt: skip
        item.link, item.counters = game.link_to(link) if link else None, _without_zeros(counters) if counters else {}
        if item.sort == "emblem":
            item.text = emblem
        if zone == "battlefield" and player is not None:
            item.controller = player
    if item.id not in game.in_keyframes or item.zone != zone:
        game.remove(item)
        game.place(item, zone)
        item.live = True
    if position or item.position:
        game.set_position(item, position)


def _without_zeros(counters: s.CounterCounts) -> dict[str, int]:
    return {name: count for name, count in counters if count}
