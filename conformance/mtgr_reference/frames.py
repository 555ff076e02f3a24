"""The `replay` capability: what each line did to pools, life and the accounts of spells and abilities."""

from typing import Any

from . import record as r
from . import spelling
from .state import GameState, play
from .syntax import SyntaxFaults, read_games

Frame = dict[str, Any]
Account = dict[str, Any]


def replay(text: str) -> list[Frame]:
    """A frame for each line of the first game that changes something; none if that game has a syntax fault."""
    reader = next(read_games(text, SyntaxFaults()), None)
    game = reader.read_whole() if reader else None
    if not reader or not game or reader.has_syntax_fault():
        return []
    accounts: dict[str, Account] = {}
    frames = []
    for state, line, _ in play(game):
        frame = _totals(state, line.statement)
        if changed := _changed_account(state, line, accounts):
            accounts |= changed
            frame["objects"] = changed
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
