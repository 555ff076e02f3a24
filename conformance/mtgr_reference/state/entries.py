"""The state, as the entries that a keyframe or a stack snapshot would have."""

from .. import record as r
from .game import GameObject, GameState

_OWNED_ZONES = ("library", "hand", "graveyard", "outside")


def listed_player(item: GameObject) -> str | None:
    """The player that a keyframe entry gives after the zone."""
    zone = item.zone.name if item.zone else None
    if zone == "battlefield" or item.sort == "emblem":
        return item.controller
    return item.owner if zone in _OWNED_ZONES else None


def keyframe_entries(state: GameState) -> list[r.Statement]:
    entries: list[r.Statement] = []
    for name in state.player_names:
        player = state.players[name]
        entries.append(
            r.KeyframePlayer(name, player.life, player.poison, player.library.size, _counts(player.counters), None)
        )
    if state.day_night:
        entries.append(r.Day() if state.day_night == "day" else r.Night())
    listed = sorted((state.in_game | state.companions).values(), key=lambda item: (len(item.id), item.id))
    return entries + [_keyframe_entry(state, item) for item in listed]


def _keyframe_entry(state: GameState, item: GameObject) -> r.KeyframeEffect | r.KeyframeObject:
    if item.sort == "effect":
        return r.KeyframeEffect(item.id, _named(state, item.source or item.id), item.text, item.controller)
    return r.KeyframeObject(
        r.Obj(item.id, item.name),
        zone=item.zone or r.STACK,
        player=listed_player(item),
        face=item.face,
        types=item.types,
        pt=item.pt,
        tapped=item.tapped,
        attached=item.attached,
        with_=item.linked_id(),
        adventure=item.adventure,
        companion=item.companion,
        goaded=tuple(item.goaded),
        counters=_counts(item.counters),
        position=state.position_of(item),
        emblem=item.text,
    )


def stack_entries(state: GameState) -> list[r.StackSpell | r.StackAbility]:
    """Top first."""
    return [_stack_entry(state, item) for item in reversed(state.stack.values())]


def _stack_entry(state: GameState, item: GameObject) -> r.StackSpell | r.StackAbility:
    choices = tuple(_with_name(state, choice) for choice in item.choices)
    if item.kind and item.source:
        return r.StackAbility(item.id, item.kind, _named(state, item.source), item.text, item.controller, choices)
    return r.StackSpell(r.Obj(item.id, item.name), item.face, item.fused, item.controller, choices)


def _with_name(state: GameState, choice: r.StackChoice) -> r.StackChoice:
    match choice:
        case r.ObjectChoice(chosen):
            return r.ObjectChoice(_named(state, chosen.id))
        case r.TargetChoice(r.ObjectTarget(chosen), amount):
            return r.TargetChoice(r.ObjectTarget(_named(state, chosen.id)), amount)
    return choice


def _named(state: GameState, id: r.Id) -> r.Obj:
    return r.Obj(id, state.objects[id].name if id in state.objects else None)


def _counts(counters: dict[str, int]) -> tuple[r.CounterCount, ...]:
    return tuple(r.CounterCount(kind, count) for kind, count in sorted(counters.items()))
