"""A replay: what each line did to pools, life, the accounts of spells and abilities, the board and the stack."""

from typing import Any, TypeVar

from . import record as r
from . import spelling
from .state import GameObject, GameState, Player, play
from .syntax import SyntaxFaults, read_games

Frame = dict[str, Any]
Account = dict[str, Any]
Fields = dict[str, Any]
Key = TypeVar("Key")


def replay(text: str) -> list[Frame]:
    """A frame for each line of the first game that changes something; none if that game has a syntax fault."""
    reader = next(read_games(text, SyntaxFaults()), None)
    game = reader.read_whole() if reader else None
    if not reader or not game or reader.has_syntax_fault():
        return []
    accounts: dict[str, Account] = {}
    view = _View()
    frames = []
    for state, line, _ in play(game):
        frame = _totals(state, line.statement)
        if changed := _changed_account(state, line, accounts):
            accounts |= changed
            frame["objects"] = changed
        if changes := view.changes(state, line.statement):
            frame["state"] = changes
        if frame:
            frames.append({"line": line.number, **frame})
    return frames


def _totals(state: GameState, statement: r.Statement) -> Frame:
    match statement:
        case r.Add(player) | r.Pay(player) | r.LoseMana(player):
            return {"pools": {player: _pool(state, player)}}
        case r.Life(player):
            return {"life": {player: state.players[player].life}}
        case r.Keyframe():
            return {
                "pools": {name: _pool(state, name) for name in state.player_names},
                "life": {name: state.players[name].life for name in state.player_names},
            }
    return {}


def _pool(state: GameState, player: str) -> str:
    return spelling.symbols(symbol for symbol, count in state.players[player].pool.items() for _ in range(count))


def _changed_account(state: GameState, line: r.Line[Any], accounts: dict[str, Account]) -> dict[str, Account]:
    def extended(id: str, field: str, more: Any) -> dict[str, Account]:
        account = accounts.get(id, {})
        return {id: {**account, field: account[field] + more if field in account else more}}

    match line.statement, line.cause:
        case r.New(id) | r.Cast(r.Obj(id)), _:
            account = _opening_account(state, id)
            return {id: account} if account or id in accounts else {}
        case r.Choose(r.Obj(id), r.SymbolChoice() as choice), _:
            return extended(id, "symbols", [_announcement(choice)])
        case r.Cost(r.Obj(id), old, new), _:
            values = [new] if "costs" in accounts.get(id, {}) else [old, new]
            return extended(id, "costs", [spelling.symbols(value) for value in values])
        case r.Add(player, mana, restriction), r.ObjectCause(id):
            text = "?" if isinstance(restriction, r.UnknownRestriction) else restriction and restriction.text
            return extended(id, "added", [{"player": player, "mana": spelling.symbols(mana), "restriction": text}])
        case r.Pay(mana=mana), r.CostCause(id):
            return extended(id, "paid", spelling.symbols(mana))
        case r.Life() as life, r.CostCause(id):
            return extended(id, "life_paid", max(life.old - life.new, 0))
    return {}


def _opening_account(state: GameState, id: r.Id) -> Account:
    item = state.objects.get(id)
    if not item:
        return {}
    account: Account = {"source": item.source} if item.source else {}
    if symbols := [_announcement(choice) for choice in item.choices if isinstance(choice, r.SymbolChoice)]:
        account["symbols"] = symbols
    return account


def _announcement(choice: r.SymbolChoice) -> str:
    return f"{{{choice.symbol}}} {spelling.payment(choice.payment)}"


class _View:
    """The board and stack as the frames so far have shown them, so that each frame holds only what changed."""

    def __init__(self) -> None:
        self._game: Fields = {}
        self._players: dict[str, Fields] = {}
        self._objects: dict[r.Id, Fields] = {}  # less those that have ended, and abilities that have left the stack

    def changes(self, state: GameState, statement: r.Statement) -> Fields:
        game = {
            "turn": state.turn,
            "activePlayer": state.active_player,
            "dayNight": state.day_night,
            "stack": list(state.stack),
        }
        changes = _update(self._game, game)
        if players := _update(self._players, {name: _player(state.players[name]) for name in state.player_names}):
            changes["players"] = players
        touched = {
            id: _object(state, item) for id in self._touched(state, statement) if (item := state.objects.get(id))
        }
        if objects := _update(self._objects, touched):
            changes["objects"] = objects
        for id, fields in objects.items():
            if fields["ended"] or (state.objects[id].sort == "ability" and id not in state.stack):
                del self._objects[id]
        return changes

    def _touched(self, state: GameState, statement: r.Statement) -> list[r.Id]:
        match statement:
            case r.Keyframe() | r.Shuffle():
                return list(self._objects | state.in_game | state.companions)
            case r.Play(subject) | r.Cast(subject) | r.Move(subject):  # it may shift a library, or end links to it
                return [subject.id, *(id for id, shown in self._objects.items() if shown["position"] or shown["with"])]
            case r.ObjectEvent(subject):
                return [subject.id]
            case r.New(id):
                return [id]
        return []


def _update(shown: dict[Key, Any], current: dict[Key, Any]) -> dict[Key, Any]:
    """Brings `shown` up to date, and returns what that changed."""
    changed = {key: value for key, value in current.items() if shown.get(key) != value}
    shown |= changed
    return changed


def _player(player: Player) -> Fields:
    return {"poison": player.poison, "librarySize": player.library.size, "counters": dict(player.counters)}


def _object(state: GameState, item: GameObject) -> Fields:
    position = state.position_of(item)
    return {
        "name": item.name,
        "owner": item.owner,
        "controller": item.controller,
        "zone": item.zone and item.zone.name,
        "ended": item.ended,
        "face": item.face,
        "fused": item.fused,
        "tapped": item.tapped,
        "types": list(item.types) if isinstance(item.types, tuple) else item.types,
        "pt": item.pt and spelling.pt(item.pt),
        "counters": dict(item.counters),
        "attachedTo": item.attached,
        "with": item.linked_id(),
        "adventure": item.adventure,
        "companion": item.companion,
        "goaded": list(item.goaded),
        "position": position and spelling.position(position),
        "choices": [spelling.choice(choice) for choice in item.choices],
    }
