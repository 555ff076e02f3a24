"""The state as a keyframe or a snapshot would show it, and the state that a keyframe sets."""

from ..syntax import statements as s
from .game import Game, GameObject

_OWNED_ZONES = ("library", "hand", "graveyard", "outside")


def player_entry(game: Game, name: str) -> s.PlayerEntry:
    player = game.players[name]
    return s.PlayerEntry(name, player.life, player.poison, player.library.size, tuple(sorted(player.counters.items())))


def object_entry(game: Game, item: GameObject) -> s.ObjectEntry | s.EffectEntry:
    if item.sort == "effect":
        return s.EffectEntry(item.id, item.source, item.text, item.controller)
    player = None
    if item.zone == "battlefield" or item.sort == "emblem":
        player = item.controller
    elif item.zone and item.zone.startswith(_OWNED_ZONES):
        player = item.owner
    return s.ObjectEntry(
        item.id,
        item.name,
        item.zone,
        player,
        item.face,
        item.types,
        item.pt,
        item.tapped,
        item.attached,
        item.linked_id(),
        item.adventure,
        item.companion,
        item.goaded,
        tuple(sorted(item.counters.items())),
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
    for item in game.stack.values():
        item.zone, item.resolving = None, False
    game.stack.clear()
    for name in game.player_names:
        game.players[name].empty_pool()
        game.players[name].library.forget_positions()
    for item in list(game.in_keyframes.values()):
        game.end(item)
    game.day_night, game.incomplete, game.has_keyframe = None, False, True
    for child in line.children:
        entry = child.statement
        if isinstance(entry, s.PlayerEntry):
            player = game.players[entry.player]
            player.life, player.poison, player.library.size = entry.life, entry.poison, entry.library
            player.counters = _without_zeros(entry.counters)
        elif isinstance(entry, s.DayNight):
            game.day_night = entry.value
        elif isinstance(entry, s.ObjectEntry | s.EffectEntry) and entry.id in game.objects:
            _take_values(game, game.objects[entry.id], entry)


def _take_values(game: Game, item: GameObject, entry: s.ObjectEntry | s.EffectEntry) -> None:
    game.remove(item)
    item.live = True
    if isinstance(entry, s.EffectEntry):
        item.source, item.text, item.controller = entry.source, entry.text, entry.controller
        game.place(item, None)
        return
    item.face, item.types, item.pt, item.tapped = entry.face, entry.types, entry.pt, entry.tapped
    item.attached, item.link = entry.attached, game.link_to(entry.link)
    item.adventure, item.companion, item.goaded = entry.adventure, entry.companion, entry.goaded
    item.counters, item.text = _without_zeros(entry.counters), entry.emblem
    if entry.zone == "battlefield" and entry.player is not None:
        item.controller = entry.player
    game.place(item, entry.zone)
    game.set_position(item, entry.position)


def _without_zeros(counters: s.CounterCounts) -> dict[str, int]:
    return {name: count for name, count in counters if count}
